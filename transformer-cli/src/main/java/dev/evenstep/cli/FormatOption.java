package dev.evenstep.cli;

import dev.evenstep.core.report.Outcome;
import picocli.CommandLine.Option;

/** The option of every command that reports leaks. */
final class FormatOption {
  static final String DESCRIPTION =
      "The form of the report: ${COMPLETION-CANDIDATES} (default: text).";

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      completionCandidates = Choices.Formats.class,
      description = DESCRIPTION)
  private Format format = Format.TEXT;

  String render(Outcome outcome, Terminal terminal) {
    return format.render(outcome, terminal);
  }
}
