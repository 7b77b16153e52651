package dev.evenstep.core;

import dev.evenstep.core.api.OutputFile;
import dev.evenstep.core.api.SourceFile;
import dev.evenstep.core.io.MemoryJavac;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** Runs javac on the changed files, which finds the others only as they are needed. */
final class MemoryCompiler extends MemoryJavac {
  private static final List<String> OPTIONS =
      List.of(
          "-proc:none",
          "-implicit:none",
          "-Xprefer:source",
          "-g:none",
          "-nowarn",
          "-Xmaxerrs",
          "10000");

  /** One file, before or after hardening. */
  static final class Source extends Text {
    private final OutputFile file;

    Source(OutputFile file, String text) {
      super(file.relativePath(), text);
      this.file = file;
    }

    OutputFile file() {
      return file;
    }

    @Override
    public String getName() {
      return file.source().path().toString();
    }
  }

  private final Map<String, List<Source>> packages;

  private MemoryCompiler(List<Path> classPath, Output output, Map<String, List<Source>> packages)
      throws IOException {
    super(classPath, output);
    this.packages = packages;
  }

  static List<Diagnostic<? extends JavaFileObject>> errors(
      List<OutputFile> files,
      Function<OutputFile, String> text,
      Function<SourceFile, String> packageOf,
      List<Path> classPath,
      BiConsumer<OutputFile, byte[]> classFiles) {
    // Javac would find a module descriptor among the other sources by itself.
    List<Source> sources =
        files.stream()
            .filter(file -> !file.relativePath().endsWith("module-info.java"))
            .map(file -> new Source(file, text.apply(file)))
            .toList();
    Map<String, List<Source>> packages =
        sources.stream().collect(Collectors.groupingBy(s -> packageOf.apply(s.file.source())));
    Output output =
        (name, origin, bytes) -> {
          if (origin instanceof Source source) {
            classFiles.accept(source.file, bytes);
          }
        };
    try (MemoryCompiler javac = new MemoryCompiler(classPath, output, packages)) {
      List<Source> changed = sources.stream().filter(source -> source.file.changed()).toList();
      List<Diagnostic<? extends JavaFileObject>> errors = javac.errors(OPTIONS, changed);
      // A class that is not named like its file is found only if that file is compiled too.
      return errors.isEmpty() || changed.size() == sources.size()
          ? errors
          : javac.errors(OPTIONS, sources);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Iterable<JavaFileObject> list(
      JavaFileManager.Location location,
      String packageName,
      Set<JavaFileObject.Kind> kinds,
      boolean recurse)
      throws IOException {
    return location == StandardLocation.SOURCE_PATH
        ? List.copyOf(packages.getOrDefault(packageName, List.of()))
        : super.list(location, packageName, kinds, recurse);
  }

  @Override
  public String inferBinaryName(JavaFileManager.Location location, JavaFileObject file) {
    return file instanceof Source source
        ? source
            .file
            .relativePath()
            .toString()
            .replaceFirst("\\.java$", "")
            .replace(File.separatorChar, '.')
        : super.inferBinaryName(location, file);
  }
}
