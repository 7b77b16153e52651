package dev.evenstep.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** A command, whose result is its {@link ExitStatus}. */
abstract class Subcommand implements Callable<Integer> {
  @ParentCommand private Main main;
  @Spec CommandSpec spec;

  final Terminal terminal() {
    return main.terminal();
  }

  /** For options that are wrong whatever the input. */
  final ParameterException misuse(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
