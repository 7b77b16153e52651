package dev.evenstep.verifier.faults;

import dev.evenstep.core.api.Location;
import dev.evenstep.harness.Member;
import dev.evenstep.verifier.verify.Code;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The result of a campaign.
 *
 * @param inputs how many inputs it ran on
 * @param steps the mean number of bytecodes in a run without a fault
 * @param escapes where the faults that corrupted a run struck, the commonest first
 */
public record Tally(
    Member entry,
    Code code,
    long seed,
    int inputs,
    long steps,
    Map<Effect, Integer> effects,
    List<Escape> escapes) {
  /**
   * A line on which faults got through.
   *
   * @param inside the library method that the line had called, if the faults struck there
   */
  public record Escape(Location at, @Nullable String inside, int count) {}

  public int runs() {
    return effects.values().stream().mapToInt(Integer::intValue).sum();
  }

  public int count(Effect effect) {
    return effects.getOrDefault(effect, 0);
  }

  public double percent(Effect effect) {
    return 100.0 * count(effect) / runs();
  }
}
