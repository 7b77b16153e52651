package dev.evenstep.core;

import dev.evenstep.core.api.Finding;
import dev.evenstep.core.api.Hardening;
import dev.evenstep.core.api.Location;
import dev.evenstep.core.api.Note;
import dev.evenstep.core.api.OutputFile;
import dev.evenstep.core.api.Report;
import dev.evenstep.core.api.Request;
import dev.evenstep.core.api.Rewrite;
import dev.evenstep.core.api.SourceFile;
import dev.evenstep.core.emit.Emitter;
import dev.evenstep.core.frontend.Program;
import dev.evenstep.core.ir.Site;
import dev.evenstep.core.ir.Trees;
import dev.evenstep.core.lanes.Protection;
import dev.evenstep.core.secrecy.Analysis;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Adds twins to the output of {@code mask}, and checks the result as that was checked. */
final class FaultDetection {
  private static final String CAUSE = "twins and their checks";

  private final Request request;
  private final Program original;
  private final Hardening masked;
  private final Map<Path, LineOrigins> origins = new HashMap<>();

  FaultDetection(Request request, Program original, Hardening masked) {
    this.request = request;
    this.original = original;
    this.masked = masked;
  }

  Hardening run() {
    request.progress().accept("adding twins");
    List<SourceFile> sources = OutputFile.asSources(masked.files());
    try (Program program = original.edited(sources)) {
      Analysis analysis = new Analysis(program, request.marks(), step -> {});
      Protection protection = new Protection(program, analysis);
      Map<SourceFile, String> texts =
          new Emitter(program, analysis.blending()).emit(protection.reprints());
      List<OutputFile> files = new ArrayList<>();
      for (int i = 0; i < sources.size(); i++) {
        OutputFile file = masked.files().get(i);
        String text = texts.getOrDefault(sources.get(i), file.text());
        files.add(file.withText(text));
      }
      request.progress().accept("checking the twins");
      OutputCheck check = new OutputCheck(request, original, files);
      List<Finding> tooLarge = check.run(true, true);
      check.requireClean();
      List<Note> notes =
          Trees.concat(notes(protection), check.interpreted()).stream().distinct().toList();
      return tooLarge.isEmpty()
          ? new Hardening(new Report(List.of(), notes), files, rewrites(protection))
          : new Hardening(new Report(tooLarge, masked.report().notes()), List.of(), List.of());
    }
  }

  private List<Note> notes(Protection protection) {
    return Trees.concat(
        masked.report().notes(),
        protection.gaps().stream()
            .map(gap -> new Note(gap.kind(), origin(gap.site()), gap.text()))
            .toList());
  }

  /** A member that both steps changed has one line, with the product of their costs. */
  private List<Rewrite> rewrites(Protection protection) {
    List<Rewrite> maskedOnly = new ArrayList<>(masked.rewrites());
    List<Rewrite> twinned = new ArrayList<>();
    protection
        .costs()
        .forEach(
            (method, cost) -> {
              Location at = origin(method.text().name());
              Optional<Rewrite> first =
                  maskedOnly.stream()
                      .filter(rewrite -> rewrite.member().equals(method.toString()))
                      .min(Comparator.comparingInt(r -> Math.abs(r.at().line() - at.line())));
              first.ifPresent(maskedOnly::remove);
              twinned.add(
                  first
                      .map(
                          r ->
                              new Rewrite(
                                  r.member(),
                                  r.at(),
                                  r.costFactor() * cost,
                                  r.dominatedBy() + "; " + CAUSE))
                      .orElseGet(() -> new Rewrite(method.toString(), at, cost, CAUSE)));
            });
    return Trees.concat(maskedOnly, twinned);
  }

  private Location origin(Site site) {
    OutputFile file =
        masked.files().stream()
            .filter(f -> f.source().path().equals(site.file().path()))
            .findFirst()
            .orElseThrow();
    return file.changed()
        ? origins
            .computeIfAbsent(file.source().path(), path -> new LineOrigins(file))
            .of(site.location())
        : site.location();
  }
}
