package dev.evenstep.core;

import dev.evenstep.core.api.BadInputException;
import dev.evenstep.core.api.Finding;
import dev.evenstep.core.api.InternalFault;
import dev.evenstep.core.api.Location;
import dev.evenstep.core.api.Note;
import dev.evenstep.core.api.OutputFile;
import dev.evenstep.core.api.Request;
import dev.evenstep.core.api.Rule;
import dev.evenstep.core.api.SourceFile;
import dev.evenstep.core.frontend.Program;
import dev.evenstep.core.secrecy.Analysis;
import dev.evenstep.core.secrecy.Problem;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/**
 * Compiles the changed files and looks for leaks in them, before anything is written. This turns a
 * bug in a rewrite into a fault; it cannot catch one in the analysis, which it uses again.
 */
final class OutputCheck {
  private static final Set<String> TOO_LARGE =
      Set.of(
          "compiler.err.limit.code",
          "compiler.err.limit.code.too.large.for.try.stmt",
          "compiler.err.limit.locals");

  private final Request request;
  private final Program program;
  private final List<OutputFile> files;
  private final Set<Note> interpreted = new LinkedHashSet<>();
  private List<Finding> left = List.of();

  OutputCheck(Request request, Program program, List<OutputFile> files) {
    this.request = request;
    this.program = program;
    this.files = files;
  }

  /** Gives the methods that have grown past what a class file can hold. */
  List<Finding> run(boolean mustBeClean, boolean wasClean) {
    if (wasClean && files.stream().noneMatch(OutputFile::changed)) {
      return List.of();
    }
    FutureTask<List<Diagnostic<? extends JavaFileObject>>> compiled =
        Evenstep.start(() -> compile(OutputFile::text));
    FutureTask<List<Problem>> analysed = Evenstep.start(() -> mustBeClean ? leaks() : List.of());
    List<Diagnostic<? extends JavaFileObject>> errors = Evenstep.join(compiled);
    if (!errors.isEmpty()
        && errors.stream().allMatch(error -> TOO_LARGE.contains(error.getCode()))) {
      return errors.stream().map(this::tooLarge).toList();
    } else if (!errors.isEmpty()) {
      blame(errors);
    }
    left = Problem.findings(Evenstep.join(analysed));
    return List.of();
  }

  /** Whether the check found no leak, once it has run. */
  boolean isClean() {
    return left.isEmpty();
  }

  void requireClean() {
    if (!isClean()) {
      Location at = left.get(0).at();
      throw new InternalFault(
          "the hardened "
              + at.file()
              + " still leaks at line "
              + at.line()
              + ": "
              + left.get(0).message(),
          new Unchecked(files));
    }
  }

  private List<Problem> leaks() {
    try (Program output = program.edited(OutputFile.asSources(files))) {
      return new Analysis(output, request.marks(), step -> {}).findings().leaks();
    } catch (BadInputException e) {
      throw new InternalFault(
          "the hardened sources cannot be read again: " + e.getMessage(), new Unchecked(files));
    }
  }

  /** Names that the original cannot resolve either may come from an annotation processor. */
  private void blame(List<Diagnostic<? extends JavaFileObject>> errors) {
    List<Diagnostic<? extends JavaFileObject>> before = compile(file -> file.source().text());
    for (Diagnostic<? extends JavaFileObject> error : before) {
      if (!error
          .getCode()
          .matches(
              "compiler\\.err\\.(cant\\.resolve.*|doesnt\\.exist|method\\.does\\.not\\.override\\.superclass|import\\.static\\.not\\.found)")) {
        SourceFile file =
            error.getSource() instanceof MemoryCompiler.Source source
                ? source.file().source()
                : null;
        String message = "the sources do not compile: " + firstLine(error);
        throw file == null
            ? new BadInputException(message)
            : new BadInputException(
                file.locate((int) Math.max(0, error.getPosition()), 1), message);
      }
    }
    Set<String> known = before.stream().map(OutputCheck::firstLine).collect(Collectors.toSet());
    for (Diagnostic<? extends JavaFileObject> error : errors) {
      if (!known.contains(firstLine(error))) {
        String name = error.getSource() == null ? "code" : error.getSource().getName();
        throw new InternalFault(
            "the hardened "
                + name
                + " does not compile at line "
                + error.getLineNumber()
                + ": "
                + firstLine(error),
            new Unchecked(files));
      }
    }
  }

  private List<Diagnostic<? extends JavaFileObject>> compile(Function<OutputFile, String> text) {
    return MemoryCompiler.errors(
        files, text, program::packageOf, request.classPath(), this::measure);
  }

  /** The methods of changed files that are too large for the JIT, once the check has run. */
  List<Note> interpreted() {
    return List.copyOf(interpreted);
  }

  private void measure(OutputFile file, byte[] classFile) {
    for (String name : file.changed() ? JitLimit.methodsPast(classFile) : List.<String>of()) {
      String text = "`" + name + "` has more than " + JitLimit.BYTES + " bytes of code; split it";
      interpreted.add(new Note(Note.Kind.INTERPRETED, declaration(file, name), text));
    }
  }

  private static Location declaration(OutputFile file, String name) {
    SourceFile source = file.source();
    return source.locate(Math.max(0, source.text().indexOf(name + "(")), name.length());
  }

  private Finding tooLarge(Diagnostic<? extends JavaFileObject> error) {
    OutputFile file = ((MemoryCompiler.Source) error.getSource()).file();
    String name =
        file.text().substring((int) error.getPosition()).split("\\P{javaJavaIdentifierPart}", 2)[0];
    return new Finding(
        Rule.UNSUPPORTED,
        declaration(file, name),
        name,
        "hardened, `" + name + "` would pass the JVM's limit of 64 KB for a method",
        List.of(),
        "split it into smaller methods");
  }

  private static String firstLine(Diagnostic<? extends JavaFileObject> error) {
    return error
        .getMessage(Locale.ROOT)
        .lines()
        .limit(2)
        .map(String::strip)
        .collect(Collectors.joining("; "));
  }
}
