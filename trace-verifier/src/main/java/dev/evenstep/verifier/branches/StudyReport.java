package dev.evenstep.verifier.branches;

import dev.evenstep.core.io.Ids;
import dev.evenstep.core.report.Style;
import dev.evenstep.verifier.branches.Recording.History;
import dev.evenstep.verifier.branches.Recording.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A study as text. Its figures are those of the first input. */
public final class StudyReport {
  private static final String ROW = "  %-13s%10s%9s  %s";

  private StudyReport() {}

  public static String render(Study study) {
    Recording recording = study.recording();
    List<String> lines = new ArrayList<>();
    lines.add(
        "%s, %s, on %s"
            .formatted(recording.entry(), recording.code().label(), recording.seeds().get(0)));
    lines.add(ROW.formatted("follows", "outcomes", "entries", "branch"));
    recording
        .branches()
        .forEach((id, history) -> lines.add(row(history, String.valueOf(study.places().get(id)))));
    lines.add("");
    lines.add(
        Arrays.stream(Kind.values())
            .map(kind -> recording.count(kind) + " " + Ids.of(kind))
            .collect(Collectors.joining(", ", "Branches: ", ".")));
    List<CompressedTrace> traces =
        recording.branches().values().stream()
            .flatMap(history -> history.traces().stream().limit(1))
            .filter(trace -> trace.entries() > 0)
            .toList();
    lines.add(
        "Entries a branch: %s on average; %s for those with more than one target."
            .formatted(
                average(traces),
                average(traces.stream().filter(trace -> !trace.hasOneTarget()).toList())));
    if (!study.secretsCompared()) {
      lines.add(
          "Inconclusive: no two runs differed in their secrets alone, so a secret branch would go unrecognised.");
    }
    lines.add("");
    addModel(study.model(), lines);
    return lines.stream().map(line -> Style.printable(line) + "\n").collect(Collectors.joining());
  }

  private static String row(History history, String place) {
    String kind = history.kind() == Kind.FIXED ? "nothing" : Ids.of(history.kind());
    if (history.traces().isEmpty()) {
      return ROW.formatted(kind, "-", "-", place);
    }
    CompressedTrace trace = history.traces().get(0);
    return ROW.formatted(kind, trace.outcomes(), trace.entries(), place);
  }

  private static String average(List<CompressedTrace> traces) {
    double mean = traces.stream().mapToInt(CompressedTrace::entries).average().orElse(0);
    return String.format(Locale.ROOT, "%.1f", mean);
  }

  private static void addModel(BranchTraceUnit.Counts counts, List<String> lines) {
    lines.add(
        "A model of a Branch Trace Unit (%d entries of %d elements), not a measurement:"
            .formatted(BranchTraceUnit.ENTRIES, BranchTraceUnit.ELEMENTS));
    String row = "  %10d  %s";
    lines.add(row.formatted(counts.branches(), "branches run"));
    lines.add(row.formatted(counts.oneTarget(), "need no entry, having one target"));
    lines.add(row.formatted(counts.hits(), "hits"));
    lines.add(row.formatted(counts.missStalls(), "stalls to load an entry"));
    lines.add(row.formatted(counts.patternStalls(), "stalls to load a pattern"));
    lines.add(row.formatted(counts.secretStalls(), "stalls on a branch that follows a secret"));
    lines.add(row.formatted(counts.evictions(), "evictions to a checkpoint"));
    lines.add(row.formatted(counts.restores(), "checkpoints restored"));
    lines.add(row.formatted(counts.prefetches(), "trace elements prefetched"));
    lines.add(row.formatted(counts.wrong(), "fetches steered wrongly"));
    lines.add(
        row.formatted(
            counts.mispredictions(),
            "mispredictions by a model of a conventional predictor (gshare)"));
  }
}
