package dev.evenstep.verifier.faults;

import com.google.common.collect.Iterables;
import dev.evenstep.core.api.BadInputException;
import dev.evenstep.harness.Seeds;
import dev.evenstep.harness.Subject;
import dev.evenstep.harness.UnusableSeeds;
import dev.evenstep.verifier.verify.Build;
import dev.evenstep.verifier.verify.Settings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Runs a method many times, each with one bit flipped. Equal seeds give equal tallies. */
public final class Campaign {
  public static final int MOST_RUNS = 1_000_000;

  private static final int INPUTS = 16;
  private static final int PATIENCE = 5;
  private static final int TARGETS_AT_A_TIME = 64;

  private final Build build;
  private final Subject subject;
  private final Settings settings;
  private final Catalogue catalogue;
  private final Map<Seeds, Profile> profiles = new LinkedHashMap<>();
  private final Map<Effect, Integer> effects = new EnumMap<>(Effect.class);
  private final Escapes escapes;
  private int done;

  private Campaign(Build build, Subject subject, Settings settings) {
    this.build = build;
    this.subject = subject;
    this.settings = settings;
    this.catalogue = new Catalogue(build.tested().classFiles());
    this.escapes = new Escapes(build);
  }

  /** Of the settings, the seeds name the inputs and the steps limit a run without a fault. */
  public static Tally run(Build build, Subject subject, Settings settings, int runs, long seed)
      throws Inconclusive {
    return new Campaign(build, subject, settings).run(runs, seed);
  }

  private Tally run(int runs, long seed) throws Inconclusive {
    profile();
    List<Profile> usable = List.copyOf(profiles.values());
    SplittableRandom random = new SplittableRandom(seed);
    // An exception may end a block before the instruction that was drawn. Others are drawn then.
    for (long drawn = 0; done < runs; ) {
      if (drawn > 1_000L * (done + 1) + runs) {
        throw new Inconclusive("its runs end before they compute anything; supply other inputs");
      }
      Map<Target, List<Fault>> faults = new TreeMap<>(Comparator.comparingInt(Target::id));
      for (int i = done; i < runs; i++, drawn++) {
        Fault fault = usable.get(random.nextInt(usable.size())).draw(random);
        faults.computeIfAbsent(fault.target(), target -> new ArrayList<>()).add(fault);
      }
      for (List<Target> some : Iterables.partition(faults.keySet(), TARGETS_AT_A_TIME)) {
        build.request().progress().accept(done + " of " + runs + " faults");
        inject(
            some,
            some.stream().flatMap(t -> Objects.requireNonNull(faults.get(t)).stream()).toList());
      }
    }
    long steps = usable.stream().mapToLong(p -> p.ending.steps()).sum() / usable.size();
    return new Tally(
        subject.entry(),
        build.code(),
        seed,
        usable.size(),
        steps,
        effects,
        escapes.commonestFirst());
  }

  private void profile() throws Inconclusive {
    List<Seeds> inputs =
        settings.seeds().isEmpty()
            ? IntStream.range(0, INPUTS).mapToObj(i -> new Seeds(i, i)).toList()
            : settings.seeds();
    Specimen specimen = load(List.of());
    String obstacle = "it computes nothing that has bits to flip";
    for (Seeds input : inputs) {
      try {
        // The first run also initialises classes.
        if (faultless(specimen, input, newInjector()).stopped()) {
          obstacle = "it takes more than " + mostSteps() + " steps; raise --max-steps";
          specimen = load(List.of());
          continue;
        }
        Injector counter = newInjector();
        Profile profile =
            new Profile(input, faultless(specimen, input, counter), counter.visits, catalogue);
        if (profile.hasTargets()) {
          profiles.put(input, profile);
        }
      } catch (UnusableSeeds e) {
        obstacle = e.getMessage() + "; supply --inputs";
      }
    }
    if (profiles.isEmpty()) {
      throw new Inconclusive(obstacle);
    } else if (profiles.values().stream().allMatch(profile -> profile.ending.thrown() != null)) {
      throw new Inconclusive("it throws on every input, even without a fault; supply --inputs");
    }
  }

  private void inject(List<Target> targets, List<Fault> faults) throws Inconclusive {
    Specimen specimen = load(targets);
    for (Fault fault : faults) {
      Profile profile = Objects.requireNonNull(profiles.get(fault.input()));
      // An earlier fault may have left its mark in a static field.
      if (!repeats(specimen, profile)) {
        specimen = load(targets);
        if (!repeats(specimen, profile)) {
          throw new Inconclusive(
              "its runs do not repeat: they depend on earlier runs, on chance or on the clock");
        }
      }
      Injector injector = new Injector(PATIENCE * profile.ending.steps(), fault);
      Effect effect = specimen.run(fault.input(), injector).against(profile.ending);
      if (!injector.hit.isEmpty()) {
        done++;
        effects.merge(effect, 1, Integer::sum);
        if (effect == Effect.CORRUPTED) {
          escapes.add(fault, injector.hit);
        }
      }
    }
  }

  /** There is a second try, as the first may have initialised classes. */
  private boolean repeats(Specimen specimen, Profile profile) {
    return IntStream.range(0, 2)
        .anyMatch(attempt -> specimen.run(profile.input, newInjector()).equals(profile.ending));
  }

  private Ending faultless(Specimen specimen, Seeds input, Injector injector) throws Inconclusive {
    Ending ending = specimen.run(input, injector);
    if (injector.triedToExit) {
      throw new BadInputException(subject.entry() + " tries to end the JVM, so it cannot be run");
    } else if (ending.detected()) {
      throw new Inconclusive("it reports a fault where none was injected, for " + input);
    }
    return ending;
  }

  private Injector newInjector() {
    return new Injector(mostSteps(), null);
  }

  private long mostSteps() {
    return build.asIs() ? settings.maxSteps() : settings.maxHardenedSteps();
  }

  private Specimen load(List<Target> targets) {
    return new Specimen(catalogue, build.tested().libraries(), subject, targets);
  }
}
