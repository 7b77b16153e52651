package dev.evenstep.benchmarks;

import dev.evenstep.harness.Inputs;
import dev.evenstep.harness.Invocation;
import dev.evenstep.harness.Program;
import dev.evenstep.harness.Seeds;
import dev.evenstep.harness.Subject;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Prepares the calls that a benchmark times. */
final class Calls {
  private Calls() {}

  /** Fills the array with calls on one public input, each with the secret seed for its position. */
  static void prepare(Invocation[] calls, Program program, Subject subject, IntUnaryOperator seed) {
    ClassLoader loader = program.newLoader();
    Inputs inputs = Inputs.of(subject, loader);
    Invocation prototype = Invocation.of(subject.entry(), loader);
    Arrays.setAll(calls, i -> prototype.another());
    for (int i = 0; i < calls.length; i++) {
      calls[i].load(inputs.draw(new Seeds(0, seed.applyAsInt(i))));
    }
  }
}
