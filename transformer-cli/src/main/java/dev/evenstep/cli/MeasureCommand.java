package dev.evenstep.cli;

import dev.evenstep.core.Evenstep;
import dev.evenstep.core.api.Hardening;
import dev.evenstep.core.api.Request;
import dev.evenstep.core.api.Strategy;
import dev.evenstep.core.io.Ids;
import dev.evenstep.core.io.TextFiles;
import dev.evenstep.harness.Javac;
import dev.evenstep.harness.Program;
import dev.evenstep.harness.Subject;
import dev.evenstep.leakage.floats.FloatOperation;
import dev.evenstep.leakage.fork.Plan;
import dev.evenstep.leakage.fork.Stopwatch;
import dev.evenstep.leakage.fork.Tier;
import dev.evenstep.leakage.io.DataFiles;
import dev.evenstep.leakage.report.Comparison;
import dev.evenstep.leakage.report.Summary;
import dev.evenstep.leakage.report.Variant;
import dev.evenstep.leakage.timing.Budget;
import dev.evenstep.verifier.verify.Code;
import dev.evenstep.verifier.verify.Refusal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

@Command(
    name = "measure",
    modelTransformer = FloatSurvey.OptionalPaths.class,
    description = "Time a method on several secrets, and say if it leaks.",
    footer = "  evenstep measure src/main/java --entry Pin#matches --html report.html")
final class MeasureCommand extends Subcommand {
  private static final String AS_WRITTEN = "as written";
  private static final String ALL = "all";
  private static final Set<String> FLOAT_OPTIONS =
      Set.of("--floats", "--color", "--jvm", "--samples", "--seconds", "--format", "--html");
  private static final int MAX_SECRETS = 256;

  @Mixin private SubjectOptions code;
  @Mixin private TwinsOption twins;
  @Mixin private LeakageOutput output;

  @Option(
      names = "--strategy",
      paramLabel = "NAME",
      split = ",",
      completionCandidates = Choices.Strategies.class,
      description = "Any of ${COMPLETION-CANDIDATES} (default: mask).")
  private List<Strategy> strategies = new ArrayList<>();

  @Option(
      names = "--jvm",
      paramLabel = "TIER",
      completionCandidates = Choices.Tiers.class,
      description = "One of ${COMPLETION-CANDIDATES} (default: tiered).")
  private Tier tier = Tier.TIERED;

  @Option(
      names = "--secrets",
      paramLabel = "N",
      description = "How many secrets to tell apart (default: ${DEFAULT-VALUE}).")
  private int secrets = Stopwatch.DEFAULT_SECRETS;

  @Option(
      names = "--samples",
      paramLabel = "N",
      description = "Stop after so many calls (default: ${DEFAULT-VALUE}).")
  private int samples = Budget.DEFAULT.samples();

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description = "Or after so long (default: ${DEFAULT-VALUE}).")
  private int seconds = (int) Budget.DEFAULT.time().toSeconds();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The first public seed to try (default: 0).")
  private int seed;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Write the samples as secret,time rows.")
  private @Nullable Path save;

  @Option(
      names = "--floats",
      arity = "0..1",
      fallbackValue = ALL,
      paramLabel = "OPERATION",
      split = ",",
      description = "In place of sources, time floating-point operations on each class of operand.")
  private List<String> floats = new ArrayList<>();

  @Override
  public Integer call() {
    Budget budget = checkedBudget();
    boolean hasSources = spec.commandLine().getParseResult().hasMatchedPositional(0);
    if (hasSources != floats.isEmpty()) {
      throw misuse("give either a PATH or --floats");
    }
    return hasSources
        ? RunOptions.quietly(terminal(), () -> measureSources(budget))
        : measureFloats(budget);
  }

  private int measureFloats(Budget budget) {
    for (OptionSpec option : spec.commandLine().getParseResult().matchedOptions()) {
      if (!FLOAT_OPTIONS.contains(option.longestName())) {
        throw misuse("--floats takes no " + option.longestName());
      }
    }
    output.wantsHtml();
    List<FloatOperation> operations =
        floats.contains(ALL)
            ? List.of(FloatOperation.values())
            : floats.stream().map(id -> Ids.parse(FloatOperation.class, id, this::misuse)).toList();
    return new FloatSurvey(new Stopwatch(budget, step -> {}), tier, output, terminal())
        .run(operations);
  }

  private int measureSources(Budget budget) throws Refusal {
    SubjectOptions.Loaded loaded = code.load(terminal());
    Subject subject = loaded.subject();
    Request request = loaded.request();
    Map<String, Program> programs = new LinkedHashMap<>();
    if (output.wantsHtml() || code.asIs()) {
      programs.put(AS_WRITTEN, loaded.original());
    }
    for (Strategy strategy :
        strategies.isEmpty() && !code.asIs() ? List.of(Strategy.MASK) : strategies) {
      Hardening hardening = Refusal.unless(Evenstep.harden(request, strategy, twins.given()));
      programs.put(
          strategy.id() + (twins.given() ? " with twins" : ""),
          Javac.compile(hardening, request.classPath()));
    }

    Stopwatch stopwatch = new Stopwatch(budget, request.progress());
    Plan plan = stopwatch.plan(loaded.original(), subject, secrets, seed);
    List<Variant> variants = new ArrayList<>();
    programs.forEach((name, program) -> variants.add(stopwatch.measure(name, program, plan, tier)));
    int status = report(variants, plan);
    output.writeHtml(new Comparison(subject.entry() + ", " + tier.id(), variants));
    if (save != null) {
      TextFiles.write(
          save, DataFiles.toCsv(variants.get(variants.size() - 1).estimate().samples()));
    }
    return status;
  }

  /** The original, when it is timed only for comparison, has no say in the status. */
  private int report(List<Variant> variants, Plan plan) {
    Variant first = variants.get(0);
    boolean compared = !code.asIs() && first.name().equals(AS_WRITTEN);
    List<Summary> summaries = new ArrayList<>();
    for (Variant variant : variants) {
      Summary summary =
          Summary.of(variant.estimate())
              .with("entry", plan.subject().entry().signature())
              .with("variant", variant.name())
              .with("jvm", tier.id())
              .with("public seed", String.valueOf(plan.classes().get(0).pub()));
      summaries.add(compared && !variant.equals(first) ? summary.against(first, variant) : summary);
    }
    Summary worst =
        Collections.max(
            summaries.subList(compared ? 1 : 0, summaries.size()),
            Comparator.comparing(Summary::verdict));
    terminal()
        .out(
            output.isJson()
                ? worst.json(summaries)
                : summaries.stream().map(Summary::text).collect(Collectors.joining("\n")));
    return LeakageOutput.status(worst.verdict());
  }

  private Budget checkedBudget() {
    LeakageOutput.requireOutput(save, ".csv");
    if (Code.of(code.asIs(), twins.given()) == Code.AS_IS && !strategies.isEmpty()) {
      throw misuse("--as-is hardens nothing, so it takes no --strategy");
    } else if (save != null && strategies.size() > 1) {
      throw misuse("--save writes the samples of one strategy, but several are given");
    } else if (secrets < 2 || secrets > MAX_SECRETS) {
      throw misuse("--secrets must be from 2 to " + MAX_SECRETS);
    }
    try {
      return new Budget(samples, Duration.ofSeconds(seconds));
    } catch (IllegalArgumentException e) {
      throw misuse(String.valueOf(e.getMessage()));
    }
  }
}
