package dev.evenstep.cli;

import picocli.CommandLine.Option;

/** The option of every command that reports evidence. */
final class JsonOption {
  enum Form {
    TEXT,
    JSON
  }

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      completionCandidates = Choices.Forms.class,
      description = FormatOption.DESCRIPTION)
  private Form form = Form.TEXT;

  boolean isJson() {
    return form == Form.JSON;
  }
}
