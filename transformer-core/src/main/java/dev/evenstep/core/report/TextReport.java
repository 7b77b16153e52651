package dev.evenstep.core.report;

import static dev.evenstep.core.report.Style.printable;

import dev.evenstep.core.api.BadInputException;
import dev.evenstep.core.api.Finding;
import dev.evenstep.core.api.FlowStep;
import dev.evenstep.core.api.Location;
import dev.evenstep.core.api.Note;
import dev.evenstep.core.api.Rewrite;
import java.util.Locale;

/** The report for people. Every line ends in LF. */
public final class TextReport {
  private final Style style;

  public TextReport(Style style) {
    this.style = style;
  }

  /** The leaks, the summary and the count. */
  public String render(Outcome outcome) {
    return leaks(outcome) + summary(outcome) + style.strong(count(outcome)) + "\n";
  }

  /** Each leak, followed by an empty line. */
  public String leaks(Outcome outcome) {
    StringBuilder text = new StringBuilder();
    outcome.leaks().forEach(leak -> text.append(finding(leak.finding())).append('\n'));
    return text.toString();
  }

  /** The rewrites, then the notes by kind. */
  public String summary(Outcome outcome) {
    StringBuilder text = new StringBuilder();
    if (!outcome.rewrites().isEmpty()) {
      text.append(style.strong("Rewritten:")).append('\n');
      outcome.rewrites().forEach(rewrite -> text.append(entry(rewrite.at(), cost(rewrite))));
    }
    Note.Kind section = null;
    for (Note note : outcome.notes()) {
      if (note.kind() != section) {
        section = note.kind();
        text.append(style.strong(heading(section) + ":")).append('\n');
      }
      text.append(entry(note.at(), note.text()));
    }
    return text.toString();
  }

  /** Such as {@code 2 new leaks; 5 in the baseline.} */
  public static String count(Outcome outcome) {
    int leaks = outcome.leaks().size();
    int rewrites = outcome.rewrites().size();
    if (leaks == 0 && rewrites > 0) {
      return plural(rewrites, "member") + " rewritten.";
    }
    return outcome.baselined() == 0
        ? plural(leaks, "leak") + "."
        : plural(leaks, "new leak") + "; " + outcome.baselined() + " in the baseline.";
  }

  public String error(BadInputException problem) {
    String message = String.valueOf(problem.getMessage());
    return problem.location().map(at -> located(at, message)).orElseGet(() -> error(message));
  }

  /** An error that has no place in a file. */
  public String error(String message) {
    return style.error("error: ") + lines(message) + "\n";
  }

  private String finding(Finding finding) {
    StringBuilder text = new StringBuilder();
    text.append(located(finding.at(), finding.message() + " [" + finding.rule().id() + "]"));
    String label = style.label("  flow: ");
    for (FlowStep step : finding.flow()) {
      text.append(label).append(printable(step.at() + ": " + step.text())).append('\n');
      label = "        ";
    }
    return text.append(style.label("  remedy: ")).append(lines(finding.remedy())) + "\n";
  }

  private String located(Location at, String message) {
    return style.strong(printable(at) + ": ") + error(message) + Excerpt.of(at, style);
  }

  /** Later lines are indented, so that quoted code cannot pass for a diagnostic. */
  private static String lines(String message) {
    return String.join("\n    ", message.lines().map(Style::printable).toList());
  }

  private static String entry(Location at, String text) {
    return "  " + printable(at) + ": " + lines(text) + "\n";
  }

  private static String cost(Rewrite rewrite) {
    String work = String.format(Locale.ROOT, "about %.1f times the work", rewrite.costFactor());
    String cause = rewrite.dominatedBy().isEmpty() ? "" : " (" + rewrite.dominatedBy() + ")";
    return rewrite.member() + ": " + work + cause;
  }

  /** Such as {@code No leaks}, {@code 1 leak} or {@code 2 leaks}. */
  public static String plural(int count, String noun) {
    return (count == 0 ? "No" : count) + " " + noun + (count == 1 ? "" : "s");
  }

  private static String heading(Note.Kind kind) {
    return switch (kind) {
      case DECLASSIFIED -> "Declassified";
      case LEAVES_UNMARKED -> "Secrets that leave without a mark";
      case TRUSTED -> "Trusted to take constant time";
      case ACCEPTED -> "Accepted leaks";
      case STALE_ACCEPT -> "Accept lines that no longer apply";
      case DEAD_STORE -> "Written on dead paths, so other threads must not write them meanwhile";
      case BRANCH_KEPT -> "Balanced, but the branch remains";
      case NO_TWIN -> "Not protected against faults";
      case INTERPRETED -> "Too large for the JIT, and so many times slower";
    };
  }
}
