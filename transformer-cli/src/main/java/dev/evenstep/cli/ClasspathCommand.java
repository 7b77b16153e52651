package dev.evenstep.cli;

import dev.evenstep.core.api.RuntimeLocation;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    name = "classpath",
    description = "Print the class path that hardened code compiles and runs with.",
    footer = "  javac -cp \"$(evenstep classpath)\" Pin.java")
final class ClasspathCommand extends Subcommand {
  @Override
  public Integer call() {
    List<String> jars = RuntimeLocation.classPath().stream().map(Path::toString).toList();
    terminal().out(String.join(File.pathSeparator, jars) + "\n");
    return ExitStatus.OK;
  }
}
