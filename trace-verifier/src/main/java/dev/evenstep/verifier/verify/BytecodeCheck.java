package dev.evenstep.verifier.verify;

import static dev.evenstep.verifier.verify.Evidence.Verdict.FAILED;
import static dev.evenstep.verifier.verify.Evidence.Verdict.INCONCLUSIVE;
import static dev.evenstep.verifier.verify.Evidence.Verdict.PASSED;

import dev.evenstep.core.report.TextReport;
import dev.evenstep.verifier.compare.Peers;
import dev.evenstep.verifier.compare.Peers.Difference;
import dev.evenstep.verifier.trace.Divergence;
import dev.evenstep.verifier.verify.Evidence.Check;
import dev.evenstep.verifier.verify.Evidence.Verdict;
import dev.evenstep.verifier.verify.Trials.Trial;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Compares bytecode traces between secrets, and refuses to pass on comparisons that say nothing.
 */
final class BytecodeCheck {
  private static final String NAME = "bytecode";

  private BytecodeCheck() {}

  static Check of(Trials trials, Build build) {
    List<Trial> all = trials.comparable();
    Peers peers = new Peers();
    all.forEach(trial -> peers.add(trial.key(), trial.seeds(), trial.trace()));
    Optional<Difference> leak = peers.findDifference(trials.tracer(), trials.tested());
    if (leak.isPresent()) {
      return report(leak.get(), FAILED, " depends on the secret", build);
    }

    List<List<Trial>> rows =
        group(all, trial -> trial.seeds().pub()).stream().filter(BytecodeCheck::varies).toList();
    List<Trial> confirmed = rows.stream().flatMap(row -> confirmed(row).stream()).toList();
    if (2 * confirmed.size() < rows.stream().mapToInt(List::size).sum()) {
      List<Trial> row = rows.stream().filter(r -> !isUniform(r)).findFirst().orElseThrow();
      Trial first = row.get(0);
      Trial other =
          row.stream().filter(t -> !t.trace().equals(first.trace())).findFirst().orElseThrow();
      return report(
          Difference.locate(first.seeds(), other.seeds(), trials.tracer(), trials.tested()),
          INCONCLUSIVE,
          " differs, but so does what most runs declassify, which may be the cause",
          build);
    } else if (all.isEmpty()) {
      return doubt("the JVM cut every run short, for a bad index, a null or the like");
    } else if (confirmed.isEmpty()) {
      return doubt("no two inputs differed in their secrets alone");
    } else if (confirmed.stream().noneMatch(trial -> trial.sample().returned())) {
      return doubt("every run that could be compared threw an exception");
    }
    String text = "%d runs agree across secrets, for %s";
    return new Check(
        NAME,
        PASSED,
        text.formatted(confirmed.size(), TextReport.plural(rows.size(), "public input")));
  }

  /**
   * Of the runs on one public input, those that another secret vouches for: all, if they share one
   * trace whatever they publish, and otherwise those with a peer.
   */
  private static List<Trial> confirmed(List<Trial> row) {
    return isUniform(row)
        ? row
        : group(row, Trial::key).stream()
            .filter(BytecodeCheck::varies)
            .flatMap(List::stream)
            .toList();
  }

  private static boolean isUniform(List<Trial> trials) {
    return trials.stream().map(Trial::trace).distinct().count() == 1;
  }

  static boolean varies(List<Trial> trials) {
    return trials.stream().map(trial -> trial.sample().arguments()).distinct().count() > 1;
  }

  static Collection<List<Trial>> group(List<Trial> trials, Function<Trial, Object> key) {
    return trials.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  private static Check report(Difference found, Verdict verdict, String claim, Build build) {
    Divergence at = found.at();
    if (at == null) {
      String text = "traces differ but do not repeat, so they depend on earlier runs or on chance";
      return new Check(NAME, INCONCLUSIVE, text, found.first(), found.second());
    }
    return new Check(NAME, verdict, at.what() + claim, found.first(), found.second())
        .in(at.stack(), build);
  }

  private static Check doubt(String reason) {
    return new Check(NAME, INCONCLUSIVE, reason + "; " + Verifier.ADVICE);
  }
}
