package dev.evenstep.cli;

import picocli.CommandLine.Option;

/** The option of every command that can harden with twins or without. */
final class TwinsOption {
  @Option(
      names = "--detect-faults",
      description = "Also compute each integer twice, and throw FaultDetectedError if they differ.")
  private boolean detectFaults;

  boolean given() {
    return detectFaults;
  }
}
