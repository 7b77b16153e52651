package dev.evenstep.verifier.verify;

import static dev.evenstep.verifier.verify.Evidence.Verdict.FAILED;
import static dev.evenstep.verifier.verify.Evidence.Verdict.INCONCLUSIVE;
import static dev.evenstep.verifier.verify.Evidence.Verdict.PASSED;

import dev.evenstep.harness.Seeds;
import dev.evenstep.harness.Subject;
import dev.evenstep.verifier.compare.Effects;
import dev.evenstep.verifier.compare.Peers;
import dev.evenstep.verifier.trace.Call;
import dev.evenstep.verifier.trace.Run;
import dev.evenstep.verifier.trace.Thrown;
import dev.evenstep.verifier.trace.Trace;
import dev.evenstep.verifier.trace.Tracer;
import dev.evenstep.verifier.verify.Evidence.Check;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs the original and the tested code side by side on each input, and compares outcomes. */
final class Trials {
  private static final String NAME = "outcomes";

  private final Build build;
  private final Subject subject;
  private final Tracer tracer;
  private final Function<Seeds, Call> tested;
  private final List<Trial> comparable = new ArrayList<>();
  private @Nullable Check problem;
  private int count;

  /** A run of the tested code whose trace is within the guarantee. */
  record Trial(Sample sample, Peers.Key key, Trace trace) {
    Seeds seeds() {
      return sample.seeds();
    }
  }

  Trials(Build build, Subject subject, Settings settings, List<Sample> samples) {
    this.build = build;
    this.subject = subject;
    this.tracer = new Tracer(settings.maxHardenedSteps());
    this.tested = build.tested().load(subject);
    Function<Seeds, Call> original = build.original().load(subject);
    for (Sample sample : samples) {
      build
          .request()
          .progress()
          .accept("comparing input %d of %d".formatted(count + 1, samples.size()));
      Run wanted = tracer.run((build.asIs() ? tested : original).apply(sample.seeds()));
      Effects expected = Effects.of(wanted);
      Run actual = build.asIs() ? wanted : tracer.run(tested.apply(sample.seeds()));
      Effects effects = build.asIs() ? expected : Effects.of(actual);
      Optional<String> difference = expected.differenceIn(effects);
      if (difference.isPresent()) {
        problem = explain(difference.get(), expected, effects, samples.subList(0, count + 1));
        return;
      }
      count++;
      if (sample.key() != null) {
        comparable.add(new Trial(sample, sample.key(), actual.trace()));
      }
    }
  }

  /** Whether every input was run. After one difference, static fields may differ too. */
  boolean complete() {
    return problem == null;
  }

  Check outcomes() {
    return problem != null
        ? problem
        : new Check(NAME, PASSED, "equal to the original's on " + count + " inputs");
  }

  List<Trial> comparable() {
    return comparable;
  }

  Tracer tracer() {
    return tracer;
  }

  Function<Seeds, Call> tested() {
    return tested;
  }

  private Check explain(String difference, Effects expected, Effects actual, List<Sample> history) {
    Seeds seeds = history.get(history.size() - 1).seeds();
    Thrown thrown = actual.thrown();
    if (!actual.ended()) {
      return new Check(
          NAME, INCONCLUSIVE, "hardened code did not end within the step limit", seeds);
    } else if (thrown != null && thrown.isExhaustion()) {
      return new Check(NAME, INCONCLUSIVE, "hardened code threw " + thrown.type(), seeds);
    } else if (thrown != null && thrown.isBrokenBound()) {
      String text = "an input breaks a promised bound; correct the bound or the inputs";
      return new Check(NAME, INCONCLUSIVE, text, seeds);
    } else if (expected.differenceIn(replayOriginal(history)).isPresent()) {
      String text = "the original itself does not do the same twice on one input";
      return new Check(NAME, INCONCLUSIVE, text, seeds);
    }
    return new Check(NAME, FAILED, difference, seeds)
        .in(tracer.stackOnEntry(tested.apply(seeds)), build);
  }

  private Effects replayOriginal(List<Sample> history) {
    Function<Seeds, Call> fresh = build.original().load(subject);
    List<Effects> effects =
        history.stream()
            .map(sample -> Effects.of(tracer.run(fresh.apply(sample.seeds()))))
            .toList();
    return effects.get(effects.size() - 1);
  }
}
