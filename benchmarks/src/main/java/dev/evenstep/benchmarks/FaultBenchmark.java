package dev.evenstep.benchmarks;

import dev.evenstep.harness.Invocation;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Each workload as written, under mask, and with twins too. */
@State(Scope.Thread)
public class FaultBenchmark {
  /** So few that the arguments stay in the cache, where waiting for memory hides no work. */
  private static final int SECRETS = 64;

  @Param public FaultWorkload workload = FaultWorkload.MODEXP;

  @Param({Build.AS_WRITTEN, FaultWorkload.MASKED, FaultWorkload.TWINNED})
  public String variant = Build.AS_WRITTEN;

  private final Invocation[] calls = new Invocation[SECRETS];
  private int next;

  @Setup
  public void draw() {
    Calls.prepare(calls, Build.load(workload.variants(), variant), workload.subject(), i -> i);
  }

  @Benchmark
  public void call() {
    calls[next++ & (SECRETS - 1)].run();
  }
}
