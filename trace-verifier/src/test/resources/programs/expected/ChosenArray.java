package cases;

import evenstep.Secret;
import evenstep.runtime.Choice;
import evenstep.runtime.Chosen;
import evenstep.runtime.Mask;
import java.util.Random;

/** The secret chooses which array is used, by a reference and by a row. */
public final class ChosenArray {
  public static long run(@Secret int window, long[][] powers, long[] even, long[] odd) {
    Choice<long[]> row = Choice.element(Mask.LIVE, powers, window & 3);
    Choice<long[]> target = Choice.select(~Mask.bit(window, 2), Choice.of(even), Choice.of(odd));
    int looping = Mask.LIVE;
    for (int i = 0; i <= target.longest() && i <= row.longest(); i++) {
      looping &= Mask.less(i, Chosen.length(looping, target));
      Chosen.writeLong(looping, target, i,
          Chosen.readLong(looping, target, i) + Chosen.readLong(looping, row, i));
    }
    return even[0] ^ odd[1];
  }

  public static Object[] inputs(Random pub, Random sec) {
    long[][] powers = new long[4][];
    for (int i = 0; i < powers.length; i++) powers[i] = pub.longs(3).toArray();
    return new Object[] {sec.nextInt(8), powers, pub.longs(3).toArray(), pub.longs(3).toArray()};
  }
}
