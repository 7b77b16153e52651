package cases;

import evenstep.Secret;
import evenstep.runtime.Handoff;
import evenstep.runtime.Mask;
import evenstep.runtime.Sweep;
import java.util.Random;

/** One lambda reads a table at a secret index, and under a secret condition at a public one. */
public final class SharedLookUp {
  private static final byte[] WEIGHTS = {3, 0, 7, 1};

  private interface Table {
    byte at(int index);
  }

  static int weigh(int index) {
    Table table = i -> Sweep.read(Handoff.take(), WEIGHTS, i);
    return table.at(0) != 0 ? table.at(index) : 0;
  }

  /** {@code weigh} under a mask: it has no effect unless that is set. */
  private static int weighMasked(int live, int index) {
    Table table = i -> Sweep.read(Handoff.take(), WEIGHTS, i);
    byte chosen = (byte) 0;
    Handoff.give(live);
    byte atResult = table.at(0);
    if (atResult != 0) {
      Handoff.give(live);
      chosen = table.at(index);
    } else {
      chosen = 0;
    }
    return chosen;
  }

  public static int run(@Secret int digit) {
    int weighAbove2 = Mask.greater(weigh(digit & 3), 2);
    return Mask.select(weighAbove2, weighMasked(weighAbove2, 2), 1);
  }

  public static Object[] inputs(Random pub, Random sec) {
    return new Object[] {sec.nextInt()};
  }
}
