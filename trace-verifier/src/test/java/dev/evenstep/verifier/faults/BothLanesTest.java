package dev.evenstep.verifier.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.evenstep.core.Evenstep;
import dev.evenstep.core.api.Request;
import dev.evenstep.core.api.Strategy;
import dev.evenstep.harness.Javac;
import dev.evenstep.harness.Program;
import dev.evenstep.harness.Subject;
import dev.evenstep.harness.Subjects;
import dev.evenstep.verifier.machine.Machine;
import dev.evenstep.verifier.verify.Snippets;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class BothLanesTest {
  private static final int ROUNDS = 150;

  /**
   * No instruction does two of a round's operations, so each twin must add one. The starts are
   * those in which a hidden zero could cancel or vanish.
   */
  @ParameterizedTest
  @ValueSource(strings = {"", "x -= k; k = 5;", "x ^= k; k = 5;", "k = -1; x = k & x; k = 5;"})
  void c2KeepsAnInstructionForEachTwin(String start) {
    assumeTrue(Machine.whyUnavailable().isEmpty());
    String rounds = start + "x = x * x ^ k;\n".repeat(ROUNDS);
    Request request =
        Snippets.request("static int run(@Secret int x, int k) {" + rounds + "return x; }", "");
    Program original = Javac.compile(request.sources(), List.of());
    Program twinned = Javac.compile(Evenstep.harden(request, Strategy.MASK, true), List.of());
    Subject subject = new Subjects(original, List.of()).named("S#run", null);

    long added =
        Machine.instructionsUnderC2(twinned, subject)
            - Machine.instructionsUnderC2(original, subject);
    assertThat(added).isGreaterThanOrEqualTo(2 * ROUNDS);
  }
}
