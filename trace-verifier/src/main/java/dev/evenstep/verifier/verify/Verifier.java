package dev.evenstep.verifier.verify;

import static dev.evenstep.verifier.verify.Evidence.Verdict.INCONCLUSIVE;
import static dev.evenstep.verifier.verify.Evidence.Verdict.PASSED;

import dev.evenstep.core.Evenstep;
import dev.evenstep.harness.Subject;
import dev.evenstep.verifier.verify.Evidence.Check;
import dev.evenstep.verifier.verify.Trials.Trial;
import java.util.ArrayList;
import java.util.List;

/** Runs methods of a build on many inputs, and gathers the evidence for or against them. */
public final class Verifier {
  static final String ADVICE = "supply an inputs method";

  private static final long EXPLORING_STEPS = 8_000_000;

  private final Build build;
  private final Settings settings;
  private final SecretBranches secretBranches;

  public Verifier(Build build, Settings settings) {
    this.build = build;
    this.settings = settings;
    this.secretBranches = new SecretBranches(build, Evenstep.check(build.request()).findings());
  }

  public Evidence verify(Subject subject) {
    build.request().progress().accept("running " + subject.entry());
    Explorer.Choice choice = Explorer.explore(build, subject, settings, EXPLORING_STEPS);
    Coverage coverage = secretBranches.cover(subject.entry(), choice.samples());
    List<Check> checks = new ArrayList<>();
    if (choice.samples().isEmpty()) {
      String text = "none could be run, as " + choice.obstacle() + "; " + ADVICE;
      checks.add(new Check("inputs", INCONCLUSIVE, text));
    } else {
      checks.addAll(compare(subject, choice.samples()));
      if (choice.endless() != null) {
        String text = "the original did not end within %d steps for some secrets; raise that limit";
        checks.add(
            new Check(
                "inputs", INCONCLUSIVE, text.formatted(settings.maxSteps()), choice.endless()));
      } else if (choice.tooLong() > 0) {
        String text = "%d public inputs were left out, on which the original takes over %d steps";
        checks.add(
            new Check("inputs", PASSED, text.formatted(choice.tooLong(), settings.maxSteps())));
      }
      checks.add(weigh(coverage));
    }
    return new Evidence(subject.entry(), build.code(), checks, coverage);
  }

  private List<Check> compare(Subject subject, List<Sample> samples) {
    List<Check> checks = new ArrayList<>();
    Trials trials = new Trials(build, subject, settings, samples);
    if (!build.asIs()) {
      checks.add(trials.outcomes());
    }
    if (trials.complete()) {
      checks.add(BytecodeCheck.of(trials, build));
      if (settings.machine()) {
        List<Trial> runs = trials.comparable();
        checks.addAll(
            MachineChecks.of(MachinePlanner.plan(subject, runs, settings.machineCap()), build));
      }
    }
    return checks;
  }

  private Check weigh(Coverage coverage) {
    if (coverage.lines().isEmpty()) {
      return new Check("coverage", PASSED, "check finds no secret branch in the original");
    }
    String text =
        "%d of the original's %d secret branches seen both ways"
            .formatted(coverage.bothWays(), coverage.lines().size());
    return coverage.reaches(settings.minCoverage())
        ? new Check("coverage", PASSED, text)
        : new Check(
            "coverage",
            INCONCLUSIVE,
            "%s, short of %d%%; %s that reaches the rest"
                .formatted(text, settings.minCoverage(), ADVICE));
  }
}
