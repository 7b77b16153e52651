package dev.evenstep.verifier.verify;

import static dev.evenstep.verifier.verify.Evidence.Verdict.FAILED;
import static dev.evenstep.verifier.verify.Evidence.Verdict.INCONCLUSIVE;
import static dev.evenstep.verifier.verify.Evidence.Verdict.PASSED;

import dev.evenstep.verifier.machine.Machine;
import dev.evenstep.verifier.machine.Plan;
import dev.evenstep.verifier.machine.Tier;
import dev.evenstep.verifier.machine.TierResult;
import dev.evenstep.verifier.verify.Evidence.Check;
import java.util.List;
import java.util.Optional;

/** Single-steps the tested code, and puts what each tier showed into words. */
final class MachineChecks {
  private static final String NAME = "machine";

  private MachineChecks() {}

  static List<Check> of(Plan plan, Build build) {
    Optional<String> obstacle = Machine.whyUnavailable();
    if (obstacle.isPresent()) {
      return List.of(new Check(NAME, INCONCLUSIVE, "unavailable: " + obstacle.get()));
    } else if (plan.groups().isEmpty()) {
      return List.of(new Check(NAME, INCONCLUSIVE, "no two runs can be compared"));
    }
    build.request().progress().accept("single-stepping " + plan.subject().entry());
    return Machine.step(build.tested().program(), plan).entrySet().stream()
        .map(result -> check(result.getKey(), result.getValue(), build))
        .toList();
  }

  private static Check check(Tier tier, TierResult result, Build build) {
    if (result instanceof TierResult.Even even) {
      String text =
          "%d calls run the same instructions, %d in all".formatted(even.calls(), even.steps());
      if (even.capped()) {
        text += ", as far as the cap";
      }
      if (tier != Tier.INTERPRETER && even.interpreted() > 0) {
        text +=
            "; %d are the interpreter's, in code that %s left alone"
                .formatted(even.interpreted(), tier);
      }
      return new Check(tier.toString(), PASSED, text);
    } else if (result instanceof TierResult.Parted parted) {
      List<StackTraceElement> stack = parted.stack();
      String text = "two secrets part after %d instructions".formatted(parted.step());
      if (!stack.isEmpty()) {
        StackTraceElement top = stack.get(0);
        text += ", in " + top.getClassName() + "#" + top.getMethodName();
        // A compiler keeps a line for only some of its instructions.
        text +=
            tier == Tier.INTERPRETER || build.locate(stack).isEmpty()
                ? ""
                : ", at or near this line";
      }
      return new Check(tier.toString(), FAILED, text, parted.first(), parted.second())
          .in(stack, build);
    }
    return new Check(tier.toString(), INCONCLUSIVE, ((TierResult.Unknown) result).reason());
  }
}
