package dev.evenstep.core.io;

import dev.evenstep.core.api.BadInputException;
import dev.evenstep.core.api.RuntimeLocation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs javac on texts, against Evenstep's runtime and a class path, and writes no file. */
public class MemoryJavac extends ForwardingJavaFileManager<StandardJavaFileManager> {
  /** A source file's text. */
  public static class Text extends SimpleJavaFileObject {
    private final String text;

    public Text(Path path, String text) {
      super(path.toUri(), Kind.SOURCE);
      this.text = text;
    }

    /** Javac rejects a byte-order mark; a space in its place keeps the offsets. */
    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text.startsWith("\uFEFF") ? " " + text.substring(1) : text;
    }
  }

  /** Takes each class file as it is finished. */
  public interface Output {
    void accept(String className, FileObject source, byte[] classFile);
  }

  private final Output output;

  public MemoryJavac(List<Path> classPath, Output output) throws IOException {
    super(javac().getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8));
    this.output = output;
    fileManager.setLocationFromPaths(StandardLocation.CLASS_PATH, withRuntime(classPath));
    fileManager.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
  }

  public static List<Path> withRuntime(List<Path> classPath) {
    return Stream.concat(RuntimeLocation.classPath().stream(), classPath.stream()).toList();
  }

  /** Compiles all but a module descriptor, which would hide the class path. */
  public final List<Diagnostic<? extends JavaFileObject>> errors(
      List<String> options, List<? extends Text> sources) {
    List<? extends Text> units =
        sources.stream()
            .filter(source -> !source.isNameCompatible("module-info", JavaFileObject.Kind.SOURCE))
            .toList();
    DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
    boolean compiled =
        units.isEmpty()
            || javac().getTask(Writer.nullWriter(), this, problems, options, null, units).call();
    List<Diagnostic<? extends JavaFileObject>> errors =
        problems.getDiagnostics().stream()
            .filter(problem -> problem.getKind() == Diagnostic.Kind.ERROR)
            .toList();
    if (!compiled && errors.isEmpty()) {
      throw new BadInputException("javac crashed on these sources");
    }
    return errors;
  }

  @Override
  public final JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
    return new SimpleJavaFileObject(URI.create("memory:///out.class"), kind) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            output.accept(className, sibling, toByteArray());
          }
        };
      }
    };
  }

  private static JavaCompiler javac() {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new BadInputException("this Java has no compiler; run Evenstep on a JDK");
    }
    return javac;
  }
}
