package dev.evenstep.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    name = "completion",
    description = "Print a completion script for bash and zsh.",
    footer = "  source <(evenstep completion)")
final class CompletionCommand extends Subcommand {

  @Override
  public Integer call() {
    terminal().out(AutoComplete.bash(spec.root().name(), spec.root().commandLine()));
    return ExitStatus.OK;
  }
}
