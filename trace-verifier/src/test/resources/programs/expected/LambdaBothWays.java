package cases;

import evenstep.Declassified;
import evenstep.Secret;
import evenstep.runtime.Guard;
import evenstep.runtime.Handoff;
import evenstep.runtime.Mask;
import evenstep.runtime.Sweep;
import evenstep.runtime.Thrown;
import java.util.Random;

/** A lambda's result for a public argument indexes a table, though its one body takes a mask. */
public final class LambdaBothWays {
  private interface Step {
    int apply(int x);
  }

  private static int slot(int live, int x) {
    int[] slots = {3, 1};
    int xBelowOne = live & Mask.less(x, 1);
    slots[0] = Mask.select(xBelowOne, 2, slots[0]);
    return slots[0];
  }

  @Secret
  @Declassified
  public static int run(@Secret int key, int[] table, int which) {
    Thrown thrown = new Thrown();
    Step step = (argument) -> LambdaBothWays.slot(Handoff.take(), argument);
    int mixed = key + step.apply(key);
    int mixedIsZero = ~Mask.bit(mixed, 0);
    thrown.record(mixedIsZero, IllegalArgumentException.class, 1,
        () -> new IllegalArgumentException("even"));
    int unthrown = ~mixedIsZero;
    Handoff.give(unthrown);
    int result = mixed * Sweep.read(unthrown, table, step.apply(which));
    thrown.raise();
    return result;
  }

  public static Object[] inputs(Random pub, Random sec) {
    return new Object[] {sec.nextInt(7) - 3, pub.ints(4).toArray(), pub.nextInt(3)};
  }
}
