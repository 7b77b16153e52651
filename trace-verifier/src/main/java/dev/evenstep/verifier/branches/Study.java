package dev.evenstep.verifier.branches;

import dev.evenstep.core.api.BadInputException;
import dev.evenstep.harness.Seeds;
import dev.evenstep.harness.Subject;
import dev.evenstep.verifier.branches.Recording.History;
import dev.evenstep.verifier.branches.Recording.Kind;
import dev.evenstep.verifier.trace.Branch;
import dev.evenstep.verifier.verify.Build;
import dev.evenstep.verifier.verify.Explorer;
import dev.evenstep.verifier.verify.Sample;
import dev.evenstep.verifier.verify.Settings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A routine's branches, classified, recorded, and replayed through the model.
 *
 * @param places where each recorded branch is
 * @param model the replay of the first input
 * @param secretsCompared whether any two runs differed in their secrets alone; if not, a branch
 *     that follows a secret cannot have been recognised
 */
public record Study(
    Recording recording,
    Map<Branch.Id, StackTraceElement> places,
    BranchTraceUnit.Counts model,
    boolean secretsCompared) {
  /** Less than verify spends: a recording describes the code, and verify is what tests it. */
  private static final long EXPLORING_STEPS = 400_000;

  private static final Comparator<Sample> MOST_TELLING =
      Comparator.comparing(Sample::returned)
          .thenComparingInt(sample -> sample.ways().size())
          .thenComparingLong(sample -> sample.trace().length());

  public static Study of(Build build, Subject subject, Settings settings) {
    Explorer.Choice choice = Explorer.explore(build, subject, settings, EXPLORING_STEPS);
    List<Sample> samples = choice.samples().stream().filter(s -> s.key() != null).toList();
    if (samples.isEmpty()) {
      throw new BadInputException(
          "no input takes %s to its end; supply an inputs method".formatted(subject.entry()));
    }
    Runs runs = new Runs(build.tested(), subject, settings);
    Classifier classifier = new Classifier(runs, samples);
    Map<Branch, Kind> kinds = classifier.kinds();
    List<Seeds> seeds = choose(samples, classifier);
    List<Map<Branch, StreakLog>> logs = seeds.stream().map(s -> log(runs, s, kinds)).toList();

    SortedMap<Branch.Id, History> histories = new TreeMap<>();
    Map<Branch.Id, StackTraceElement> places = new HashMap<>();
    kinds.forEach(
        (branch, kind) -> {
          if (kind == Kind.SECRET || logs.stream().anyMatch(log -> log.containsKey(branch))) {
            histories.put(branch.id(), history(branch, kind, logs));
            places.put(branch.id(), branch.frame());
          }
        });
    String inputs = subject.inputs() == null ? null : subject.inputs().toString();
    Recording recording =
        new Recording(subject.entry().signature(), inputs, build.code(), seeds, histories);
    BranchTraceUnit unit = new BranchTraceUnit(recording);
    runs.run(seeds.get(0), (branch, way) -> unit.resolve(branch.id(), way));
    long groups = samples.stream().map(Sample::key).distinct().count();
    long distinct = samples.stream().map(s -> s.key() + " " + s.arguments()).distinct().count();
    return new Study(recording, places, unit.counts(), distinct > groups);
  }

  /** The input that shows most, and the other public input that differs most from it. */
  private static List<Seeds> choose(List<Sample> samples, Classifier classifier) {
    Sample first = Collections.max(samples, MOST_TELLING);
    List<Seeds> seeds = new ArrayList<>(List.of(first.seeds()));
    samples.stream()
        .filter(sample -> sample.seeds().pub() != first.seeds().pub())
        .filter(sample -> classifier.news(first, sample) > 0)
        .max(Comparator.comparingLong(sample -> classifier.news(first, sample)))
        .ifPresent(second -> seeds.add(second.seeds()));
    return seeds;
  }

  private static Map<Branch, StreakLog> log(Runs runs, Seeds seeds, Map<Branch, Kind> kinds) {
    Map<Branch, StreakLog> logs = new HashMap<>();
    runs.run(
        seeds,
        (branch, way) -> {
          if (kinds.get(branch) != Kind.SECRET) {
            logs.computeIfAbsent(branch, unseen -> new StreakLog()).add(way);
          }
        });
    return logs;
  }

  private static History history(Branch branch, Kind kind, List<Map<Branch, StreakLog>> logs) {
    List<CompressedTrace> traces = new ArrayList<>();
    for (int input = 0; input < logs.size() && kind != Kind.SECRET; input++) {
      StreakLog log = logs.get(input).getOrDefault(branch, new StreakLog());
      if (log.overflowed()) {
        throw new BadInputException(
            "%s: a branch changes its way over %d times; trace a shorter input"
                .formatted(branch.frame(), StreakLog.MOST_STREAKS));
      }
      traces.add(Compressor.compress(log.streaks()));
    }
    return new History(kind, traces);
  }
}
