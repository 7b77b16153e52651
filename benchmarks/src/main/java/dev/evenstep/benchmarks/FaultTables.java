package dev.evenstep.benchmarks;

import dev.evenstep.core.io.Ids;
import dev.evenstep.harness.Program;
import dev.evenstep.harness.Subject;
import dev.evenstep.verifier.machine.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;

/** The tables on the detection of faults: what it costs, and that C2 keeps both lanes. */
final class FaultTables {
  private static final List<String> VARIANTS =
      List.of(Build.AS_WRITTEN, FaultWorkload.MASKED, FaultWorkload.TWINNED);
  private static final List<String> KERNELS = List.of("stir", "scale");
  private static final String NONE = "-";

  /** Code that allocates is slow until it has touched the whole young generation once. */
  private static final int WARM_UP = 30;

  private FaultTables() {}

  static void slowdown() throws RunnerException {
    Study.header(List.of("ns a call", "As written", "`mask`", "With twins", "Against `mask`"));
    double product = 1;
    for (FaultWorkload workload : FaultWorkload.values()) {
      Jmh jmh =
          Jmh.run(
              FaultBenchmark.class,
              all -> all.param("workload", workload.name()).warmupIterations(WARM_UP));
      List<Double> times =
          VARIANTS.stream().map(v -> jmh.nanoseconds("call", "variant", v)).toList();
      row(workload, times);
      product *= times.get(2) / times.get(1);
    }
    double mean = Math.pow(product, 1.0 / FaultWorkload.values().length);
    Study.row(List.of("Geometric mean", "", "", "", ratio(mean)));
  }

  static void instructions() {
    Study.header(List.of("Instructions", "As written", "`mask`", "With twins", "Against `mask`"));
    for (FaultWorkload workload : FaultWorkload.values()) {
      Subject subject = workload.subject();
      row(
          workload,
          VARIANTS.stream().map(v -> count(Build.load(workload.variants(), v), subject)).toList());
    }
  }

  static void designs() throws RunnerException {
    List<String> names = new ArrayList<>(List.of("Design"));
    KERNELS.forEach(kernel -> names.addAll(List.of(kernel + ", ns", kernel + ", instructions")));
    Study.header(names);
    for (LaneDesign design : LaneDesign.values()) {
      design.compile();
      List<String> cells = new ArrayList<>(List.of(Ids.of(design)));
      for (String kernel : KERNELS) {
        cells.addAll(design.has(kernel) ? measure(design, kernel) : List.of(NONE, NONE));
      }
      Study.row(cells);
    }
  }

  private static List<String> measure(LaneDesign design, String kernel) throws RunnerException {
    Jmh jmh =
        Jmh.run(
            LaneBenchmark.class,
            all ->
                all.param("design", design.name())
                    .param("kernel", kernel)
                    .warmupIterations(15)
                    .jvmArgs(LaneDesign.VECTOR_OPTION));
    // The JVM that is stepped has no Vector API.
    return List.of(
        whole(jmh.nanoseconds("call", "kernel", kernel)),
        design == LaneDesign.VECTOR ? NONE : whole(count(design.load(), design.subject(kernel))));
  }

  private static double count(Program program, Subject subject) {
    return (double) Machine.instructionsUnderC2(program, subject);
  }

  private static void row(FaultWorkload workload, List<Double> figures) {
    List<String> cells = new ArrayList<>(List.of(Ids.of(workload)));
    figures.forEach(figure -> cells.add(whole(figure)));
    cells.add(ratio(figures.get(2) / figures.get(1)));
    Study.row(cells);
  }

  private static String whole(double figure) {
    return String.format(Locale.ROOT, "%,.0f", figure);
  }

  private static String ratio(double figure) {
    return String.format(Locale.ROOT, "%.2f", figure);
  }
}
