package dev.evenstep.benchmarks;

import dev.evenstep.core.io.TextFiles;
import dev.evenstep.core.report.Progress;
import dev.evenstep.leakage.estimate.Estimate;
import dev.evenstep.leakage.fork.Plan;
import dev.evenstep.leakage.fork.Stopwatch;
import dev.evenstep.leakage.fork.Tier;
import dev.evenstep.leakage.report.Comparison;
import dev.evenstep.leakage.report.Figures;
import dev.evenstep.leakage.report.HtmlReport;
import dev.evenstep.leakage.report.Variant;
import dev.evenstep.leakage.timing.Budget;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;

/**
 * Repeats Mantel and Starostin's study, with the JIT too, and prints Markdown tables. Overheads
 * come from JMH. Capacities do not, since JMH cannot interleave secrets.
 */
public final class Study {
  private static final Path REPORT = Path.of("target", "study.html");
  private static final List<Integer> SIZES = List.of(32, 1024, 65_536);
  private static final Budget BUDGET = new Budget(40_000, Duration.ofSeconds(2));

  private final Progress progress = new Progress(System.err::println, System::nanoTime);
  private final Stopwatch stopwatch = new Stopwatch(BUDGET, progress);
  private final List<Comparison> comparisons = new ArrayList<>();

  private interface Part {
    void run() throws RunnerException;
  }

  private Study() {}

  public static void main(String[] args) throws RunnerException {
    Map<String, Part> parts = new Study().parts();
    List<String> chosen = args.length == 0 ? List.copyOf(parts.keySet()) : List.of(args);
    if (!parts.keySet().containsAll(chosen)) {
      System.err.println("error: the parts of the study are " + String.join(", ", parts.keySet()));
      System.exit(2);
    }
    for (String name : chosen) {
      System.out.println("\n### " + name + "\n");
      Objects.requireNonNull(parts.get(name)).run();
    }
  }

  private Map<String, Part> parts() {
    Map<String, Part> parts = new LinkedHashMap<>();
    for (Example example : Example.values()) {
      parts.put(example.id(), () -> study(example));
    }
    parts.put(
        "comparison",
        () -> bySize(ComparisonBenchmark.class, "hardened", "messageDigest", "bouncyCastle"));
    parts.put(
        "look-up",
        () ->
            bySize(
                LookUpBenchmark.class, "hardenedBytes", "sweptBytes", "hardenedInts", "sweptInts"));
    parts.put("floats", FloatTables::arithmetic);
    parts.put("functions", FloatTables::functions);
    parts.put("faults", FaultTables::slowdown);
    parts.put("fault-instructions", FaultTables::instructions);
    parts.put("lanes", FaultTables::designs);
    parts.put("tool", ToolTables::generated);
    parts.put("library", ToolTables::library);
    return parts;
  }

  private void study(Example example) throws RunnerException {
    Plan plan =
        stopwatch.plan(
            Build.load(example.id(), Build.AS_WRITTEN),
            example.subject(),
            Stopwatch.DEFAULT_SECRETS,
            0);
    header(
        List.of(
            "JVM",
            "Variant",
            "Verdict",
            "Capacity, bits (95%)",
            "Removed",
            "ns a call",
            "Overhead"));
    for (Tier tier : List.of(Tier.INTERPRETER, Tier.TIERED)) {
      Comparison comparison = compare(example, plan, tier);
      comparison.variants().forEach(variant -> row(tier, variant, comparison.original()));
      comparisons.add(comparison);
    }
    TextFiles.write(REPORT, HtmlReport.render(comparisons));
  }

  private Comparison compare(Example example, Plan plan, Tier tier) throws RunnerException {
    progress.accept("JMH on " + example.id() + ", " + tier.id());
    // The interpreter takes seconds to draw the secrets, and has no JIT to differ between forks.
    boolean interpreted = tier == Tier.INTERPRETER;
    Jmh jmh =
        Jmh.inBatches(
            ExampleBenchmark.class,
            interpreted ? 2 : 256,
            options ->
                (interpreted ? options.forks(1) : options)
                    .param("example", example.name())
                    .jvmArgs(tier.option()));
    List<Variant> variants = new ArrayList<>();
    for (String name : jmh.values("variant")) {
      Estimate estimate =
          stopwatch.measure(name, Build.load(example.id(), name), plan, tier).estimate();
      variants.add(new Variant(name, estimate, jmh.nanoseconds("call", "variant", name)));
    }
    return new Comparison(example.id() + ", " + tier.id(), variants);
  }

  private void bySize(Class<?> benchmark, String... methods) throws RunnerException {
    progress.accept("JMH on " + benchmark.getSimpleName());
    header(startingWith("ns a call", Stream.of(methods)));
    for (int bytes : SIZES) {
      String size = String.valueOf(bytes);
      Jmh jmh =
          Jmh.inBatches(benchmark, Math.max(1, 16_384 / bytes), all -> all.param("bytes", size));
      Stream<Double> times = Stream.of(methods).map(m -> jmh.nanoseconds(m, "bytes", size));
      row(startingWith(size + " bytes", times.map(Figures::of)));
    }
  }

  private static List<String> startingWith(String first, Stream<String> rest) {
    return Stream.concat(Stream.of(first), rest).toList();
  }

  static void header(List<String> names) {
    row(names);
    row(Collections.nCopies(names.size(), "---"));
  }

  private static void row(Tier tier, Variant variant, Variant original) {
    Estimate estimate = variant.estimate();
    boolean first = variant.equals(original);
    row(
        List.of(
            first ? tier.id() : "",
            variant.name(),
            estimate.verdict().id(),
            Figures.of(estimate.capacity()),
            first ? "" : Figures.percent(variant.removed(original)),
            Figures.of(variant.cost()),
            first ? "" : Figures.percent(variant.overhead(original))));
  }

  static void row(List<String> cells) {
    System.out.println("| " + String.join(" | ", cells) + " |");
  }
}
