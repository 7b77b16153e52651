package dev.evenstep.core;

import dev.evenstep.core.api.BadInputException;
import dev.evenstep.core.api.Finding;
import dev.evenstep.core.api.Hardening;
import dev.evenstep.core.api.Note;
import dev.evenstep.core.api.OutputFile;
import dev.evenstep.core.api.Report;
import dev.evenstep.core.api.Request;
import dev.evenstep.core.api.Rewrite;
import dev.evenstep.core.api.SourceFile;
import dev.evenstep.core.api.Strategy;
import dev.evenstep.core.emit.Emitter;
import dev.evenstep.core.frontend.Program;
import dev.evenstep.core.ir.Trees;
import dev.evenstep.core.link.Cost;
import dev.evenstep.core.link.Layout;
import dev.evenstep.core.link.Version;
import dev.evenstep.core.link.Versions;
import dev.evenstep.core.secrecy.Analysis;
import dev.evenstep.core.secrecy.Findings;
import dev.evenstep.core.secrecy.Instance;
import dev.evenstep.core.secrecy.Problem;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One run of {@code harden}, from a finished analysis to checked output. */
final class Hardener {
  private final Request request;
  private final Strategy strategy;
  private final Program program;
  private final Analysis analysis;

  Hardener(Request request, Strategy strategy, Program program, Analysis analysis) {
    this.request = request;
    this.strategy = strategy;
    this.program = program;
    this.analysis = analysis;
  }

  Hardening run() {
    return run(true);
  }

  private Hardening run(boolean mayRepeat) {
    request.progress().accept("rewriting");
    Emitter scratch = new Emitter(program, analysis.blending());
    Layout layout = new Versions(program, analysis, strategy, scratch::fingerprint).build();
    Findings findings = analysis.findings();
    List<Problem> problems = Trees.concat(findings.unfixable(), layout.problems());
    if (!problems.isEmpty()) {
      return refusal(Problem.findings(problems), findings);
    }
    Map<SourceFile, String> texts = new Emitter(program, analysis.blending()).emit(layout);
    List<OutputFile> files = outputs(texts);
    request.progress().accept("checking the output");
    OutputCheck check = new OutputCheck(request, program, files);
    List<Finding> tooLarge = check.run(strategy == Strategy.MASK, findings.leaks().isEmpty());
    if (!tooLarge.isEmpty()) {
      return refusal(tooLarge, findings);
    }
    Optional<List<OutputFile>> repeated =
        mayRepeat && !check.isClean() ? again(files) : Optional.empty();
    if (repeated.isEmpty()) {
      check.requireClean();
    }
    List<Instance.Remark> remarks =
        layout.versions().stream().flatMap(version -> version.job().remarks().stream()).toList();
    List<Note> notes = Trees.concat(findings.notes(remarks), check.interpreted());
    return new Hardening(new Report(List.of(), notes), repeated.orElse(files), rewrites(layout));
  }

  /**
   * A body that serves several callers, as a lambda does, can make a result look secret that was
   * public for one of them. What uses that result is then hardened too, unless the summary would
   * have to list more stores.
   */
  private Optional<List<OutputFile>> again(List<OutputFile> files) {
    List<SourceFile> sources = OutputFile.asSources(files);
    Request next = new Request(sources, request.classPath(), request.marks(), step -> {});
    try (Program output = program.edited(sources)) {
      Analysis coarser = new Analysis(output, next.marks(), next.progress());
      Hardening second = new Hardener(next, strategy, output, coarser).run(false);
      if (!second.report().findings().isEmpty()
          || second.report().notes().stream()
              .anyMatch(note -> note.kind() == Note.Kind.DEAD_STORE)) {
        return Optional.empty();
      }
      return Optional.of(
          IntStream.range(0, files.size())
              .mapToObj(i -> files.get(i).withText(second.files().get(i).text()))
              .toList());
    }
  }

  private static Hardening refusal(List<Finding> refused, Findings findings) {
    return new Hardening(new Report(refused, findings.notes(List.of())), List.of(), List.of());
  }

  private static List<Rewrite> rewrites(Layout layout) {
    Stream<Rewrite> inPlace =
        layout.inPlace().values().stream()
            .filter(Version::isRewritten)
            .map(home -> Cost.of(home, home.method().sourceName()));
    Stream<Rewrite> twins =
        layout.twins().stream()
            .flatMap(
                twin ->
                    twin.members().stream()
                        .filter(Version::isRewritten)
                        .map(member -> Cost.of(member, twin.get())));
    return Stream.concat(inPlace, twins)
        .sorted(
            Comparator.comparing((Rewrite r) -> r.at().file()).thenComparingInt(r -> r.at().line()))
        .toList();
  }

  private List<OutputFile> outputs(Map<SourceFile, String> texts) {
    Map<Path, OutputFile> files = new LinkedHashMap<>();
    for (SourceFile source : request.sources()) {
      Path path =
          Path.of(program.packageOf(source).replace('.', '/')).resolve(source.path().getFileName());
      OutputFile other =
          files.put(path, new OutputFile(source, path, texts.getOrDefault(source, source.text())));
      if (other != null) {
        throw new BadInputException(
            other.source().path() + " and " + source.path() + " would both be written to " + path);
      }
    }
    return List.copyOf(files.values());
  }
}
