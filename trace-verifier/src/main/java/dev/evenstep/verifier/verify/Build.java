package dev.evenstep.verifier.verify;

import dev.evenstep.core.Evenstep;
import dev.evenstep.core.api.Hardening;
import dev.evenstep.core.api.Location;
import dev.evenstep.core.api.OutputFile;
import dev.evenstep.core.api.Request;
import dev.evenstep.core.api.SourceFile;
import dev.evenstep.core.api.Strategy;
import dev.evenstep.harness.Javac;
import dev.evenstep.harness.Program;
import dev.evenstep.verifier.trace.TracedProgram;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A program as it was written, and the form of it that is tested: hardened, or the same.
 *
 * @param testedSources a file that hardening changed is named {@code File.java (hardened)}
 */
public record Build(
    Request request,
    Code code,
    TracedProgram original,
    TracedProgram tested,
    List<SourceFile> testedSources)
    implements AutoCloseable {
  private static final String HARDENED = " (hardened)";

  public static Build of(Request request, Program original, Code code) throws Refusal {
    if (code == Code.AS_IS) {
      TracedProgram traced = new TracedProgram(original, request.marks());
      return new Build(request, code, traced, traced, request.sources());
    }
    Hardening hardening = Evenstep.harden(request, Strategy.MASK, code == Code.TWINNED);
    return of(request, original, code, Refusal.unless(hardening).files());
  }

  static Build of(Request request, Program original, Code code, List<OutputFile> files) {
    return new Build(
        request,
        code,
        new TracedProgram(original, request.marks()),
        new TracedProgram(
            Javac.compile(OutputFile.asSources(files), request.classPath()), request.marks()),
        files.stream().map(Build::labelled).toList());
  }

  public boolean asIs() {
    return code == Code.AS_IS;
  }

  private static SourceFile labelled(OutputFile file) {
    Path path = file.source().path();
    return new SourceFile(file.changed() ? Path.of(path + HARDENED) : path, file.text());
  }

  /** The innermost line of a stack that is in the tested sources. */
  public Optional<Location> locate(List<StackTraceElement> stack) {
    return stack.stream()
        .filter(frame -> frame.getLineNumber() > 0)
        .filter(frame -> tested.program().classes().containsKey(frame.getClassName()))
        .flatMap(
            frame ->
                testedSources.stream()
                    .filter(source -> declares(source, frame))
                    .flatMap(source -> line(source, frame.getLineNumber()).stream()))
        .findFirst();
  }

  /** A frame gives its file's name alone, which several packages may share. */
  static boolean declares(SourceFile source, StackTraceElement frame) {
    String name = String.valueOf(source.path().getFileName()).replace(HARDENED, "");
    int dot = frame.getClassName().lastIndexOf('.');
    String wanted = dot < 0 ? "[\\w.]+" : Pattern.quote(frame.getClassName().substring(0, dot));
    return name.equals(frame.getFileName())
        && Pattern.compile("\\bpackage\\s+" + wanted + "\\s*;").matcher(source.text()).find()
            == (dot >= 0);
  }

  private static Optional<Location> line(SourceFile source, int number) {
    return source
        .text()
        .lines()
        .skip(number - 1L)
        .findFirst()
        .map(
            text -> {
              int indent = text.length() - text.stripLeading().length();
              return new Location(source.path(), number, indent + 1, text.strip().length(), text);
            });
  }

  @Override
  public void close() {
    original.close();
    tested.close();
  }
}
