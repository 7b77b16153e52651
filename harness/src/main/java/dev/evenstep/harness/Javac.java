package dev.evenstep.harness;

import dev.evenstep.core.api.BadInputException;
import dev.evenstep.core.api.Hardening;
import dev.evenstep.core.api.OutputFile;
import dev.evenstep.core.api.SourceFile;
import dev.evenstep.core.io.MemoryJavac;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Compiles sources in memory, with line numbers and parameter names. */
public final class Javac {
  private static final List<String> OPTIONS = List.of("-g", "-parameters", "-proc:none", "-nowarn");

  private Javac() {}

  /** Compiles every file of a hardening that left no leak. */
  public static Program compile(Hardening hardening, List<Path> classPath) {
    return compile(OutputFile.asSources(hardening.files()), classPath);
  }

  /** Compiles against Evenstep's runtime and the class path. The first error is bad input. */
  public static Program compile(List<SourceFile> sources, List<Path> classPath) {
    Map<String, byte[]> classes = new HashMap<>();
    try (MemoryJavac javac =
        new MemoryJavac(classPath, (name, source, bytes) -> classes.put(name, bytes))) {
      List<Diagnostic<? extends JavaFileObject>> errors =
          javac.errors(OPTIONS, sources.stream().map(Source::new).toList());
      if (!errors.isEmpty()) {
        throw explain(errors.get(0));
      }
      return new Program(classes, MemoryJavac.withRuntime(classPath));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static BadInputException explain(Diagnostic<? extends JavaFileObject> error) {
    String message = error.getMessage(Locale.ROOT).replaceAll("\\s*\\R\\s*", "; ");
    if (error.getCode().equals("compiler.err.doesnt.exist")) {
      message += "; put it on the class path";
    }
    return error.getSource() instanceof Source source && error.getPosition() != Diagnostic.NOPOS
        ? new BadInputException(source.file.locate((int) error.getPosition(), 1), message)
        : new BadInputException(message);
  }

  private static final class Source extends MemoryJavac.Text {
    private final SourceFile file;

    Source(SourceFile file) {
      super(file.path(), file.text());
      this.file = file;
    }
  }
}
