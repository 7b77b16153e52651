package dev.evenstep.benchmarks;

import dev.evenstep.harness.Invocation;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Each example, as written and under each strategy, on secrets drawn afresh for every fork. */
@State(Scope.Thread)
public class ExampleBenchmark {
  /** More secrets than a branch predictor can learn by heart. */
  private static final int SECRETS = 1 << 15;

  @Param public Example example = Example.MODEXP;

  @Param({Build.AS_WRITTEN, "mask", "cross-copy", "transactional", "unify"})
  public String variant = Build.AS_WRITTEN;

  private final Invocation[] calls = new Invocation[SECRETS];
  private int next;

  @Setup
  public void draw() {
    Random random = new Random();
    Calls.prepare(
        calls, Build.load(example.id(), variant), example.subject(), i -> random.nextInt());
  }

  /** Each call keeps its result in a field, so none can be dropped. */
  @Benchmark
  public void call() {
    calls[next++ & (SECRETS - 1)].run();
  }
}
