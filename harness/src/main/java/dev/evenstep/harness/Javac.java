package dev.evenstep.harness;

import dev.evenstep.core.api.BadInputException;
import dev.evenstep.core.api.Hardening;
import dev.evenstep.core.api.OutputFile;
import dev.evenstep.core.api.RuntimeLocation;
import dev.evenstep.core.api.SourceFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles sources in memory, with line numbers and parameter names. */
public final class Javac {
  private static final List<String> OPTIONS = List.of("-g", "-parameters", "-proc:none", "-nowarn");

  private Javac() {}

  /** Compiles every file of a hardening that left no leak. */
  public static Program compile(Hardening hardening, List<Path> classPath) {
    return compileOutput(hardening.files(), classPath);
  }

  public static Program compileOutput(List<OutputFile> files, List<Path> classPath) {
    return compile(
        files.stream().map(f -> new SourceFile(f.source().path(), f.text())).toList(), classPath);
  }

  /** Compiles against Evenstep's runtime and the class path. The first error is bad input. */
  public static Program compile(List<SourceFile> sources, List<Path> classPath) {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new BadInputException("this Java has no compiler; run Evenstep on a JDK");
    }
    List<Path> path =
        Stream.concat(RuntimeLocation.classPath().stream(), classPath.stream()).toList();
    // A module descriptor would hide the class path.
    List<Source> units =
        sources.stream()
            .filter(s -> !s.path().endsWith("module-info.java"))
            .map(Source::new)
            .toList();
    DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = javac.getStandardFileManager(problems, null, null)) {
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, path);
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      Output output = new Output(files);
      if (!javac.getTask(Writer.nullWriter(), output, problems, OPTIONS, null, units).call()) {
        throw problems.getDiagnostics().stream()
            .filter(problem -> problem.getKind() == Diagnostic.Kind.ERROR)
            .map(Javac::explain)
            .findFirst()
            .orElseGet(() -> new BadInputException("javac crashed on these sources"));
      }
      return new Program(output.classes, path);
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

  private static final class Source extends SimpleJavaFileObject {
    private final SourceFile file;

    Source(SourceFile file) {
      super(file.path().toUri(), Kind.SOURCE);
      this.file = file;
    }

    /** Javac rejects a byte-order mark; a space in its place keeps the offsets. */
    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return file.text().replaceFirst("^\uFEFF", " ");
    }
  }

  private static final class Output extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<String, byte[]> classes = new HashMap<>();

    Output(JavaFileManager files) {
      super(files);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
      return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() {
              classes.put(name, toByteArray());
            }
          };
        }
      };
    }
  }
}
