package dev.evenstep.verifier.verify;

import dev.evenstep.core.api.Location;
import dev.evenstep.core.io.Ids;
import dev.evenstep.core.report.Style;
import dev.evenstep.harness.Seeds;
import dev.evenstep.verifier.verify.Evidence.Check;
import dev.evenstep.verifier.verify.Evidence.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Evidence as text. */
public final class EvidenceReport {
  private static final int MOST_FRAMES = 8;
  private static final int WIDEST_SOURCE = 120;
  private static final String DETAIL = " ".repeat(6);

  private EvidenceReport() {}

  public static String render(Evidence evidence) {
    List<String> lines = new ArrayList<>();
    lines.add(
        "%s, %s: %s"
            .formatted(
                evidence.entry().signature(), evidence.code().label(), Ids.of(evidence.verdict())));
    for (Check check : evidence.checks()) {
      lines.add("  %-12s%-13s%s".formatted(check.name(), Ids.of(check.verdict()), check.text()));
      addDetails(check, lines);
    }
    for (Coverage.Line line : evidence.coverage().lines()) {
      lines.add(
          DETAIL + "%-10s%s".formatted(Ids.of(line.seen()).replace('-', ' '), quote(line.at())));
    }
    return lines.stream().map(line -> Style.printable(line) + "\n").collect(Collectors.joining());
  }

  /** Such as {@code 2 passed, 1 failed}. */
  public static String tally(List<Evidence> all) {
    return Arrays.stream(Verdict.values())
        .filter(verdict -> count(all, verdict) > 0)
        .map(verdict -> count(all, verdict) + " " + Ids.of(verdict))
        .collect(Collectors.joining(", "));
  }

  private static long count(List<Evidence> all, Verdict verdict) {
    return all.stream().filter(evidence -> evidence.verdict() == verdict).count();
  }

  private static void addDetails(Check check, List<String> lines) {
    if (check.at() != null) {
      lines.add(DETAIL + quote(check.at()));
    }
    check.stack().stream().limit(MOST_FRAMES).forEach(frame -> lines.add(DETAIL + "at " + frame));
    if (!check.seeds().isEmpty()) {
      lines.add(
          check.seeds().stream()
              .map(Seeds::pair)
              .collect(Collectors.joining(",", DETAIL + "reproduce with --seeds ", "")));
    }
  }

  /** The place of a line, and its text. */
  public static String quote(Location at) {
    String text = at.sourceLine().strip();
    return "%s:%d: %s"
        .formatted(
            at.file(),
            at.line(),
            text.length() > WIDEST_SOURCE ? text.substring(0, WIDEST_SOURCE) + "..." : text);
  }
}
