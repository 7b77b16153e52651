package cases;

import evenstep.Secret;
import evenstep.runtime.Bulk;
import evenstep.runtime.Choice;
import evenstep.runtime.Chosen;
import evenstep.runtime.Guard;
import evenstep.runtime.Mask;
import java.util.Random;

/** A ladder that swaps references to limb arrays. */
public final class SwappedLadder {
  private static long[] product(int live, Choice<long[]> a, Choice<long[]> b) {
    long[] out = new long[3];
    for (int i = 0; i < 3; i++) {
      for (int j = 0; i + j < out.length; j++) {
        Guard.overwrite(live, out, i + j,
            Guard.read(live, out, i + j)
            + Chosen.readLong(live, a, i) * Chosen.readLong(live, b, j));
      }
    }
    return out;
  }

  public static long[] run(@Secret int scalar, long seed) {
    Choice<long[]> low = Choice.of(new long[] {1, 0, 0});
    Choice<long[]> high = Choice.of(new long[] {seed, seed >> 7, 3});
    for (int bit = 7; bit >= 0; bit--) {
      int scalarIsZero = ~Mask.bit(scalar, bit);
      high = Choice.select(scalarIsZero, Choice.of(product(scalarIsZero, low.blended(), high)),
          high);
      low = Choice.select(scalarIsZero, Choice.of(product(scalarIsZero, low, low)), low);
      low = Choice.select(~scalarIsZero, Choice.of(product(~scalarIsZero, low, high.blended())),
          low);
      high = Choice.select(~scalarIsZero, Choice.of(product(~scalarIsZero, high, high)), high);
    }
    long[] out = new long[3];
    for (int c = 0; c < low.size(); c++) {
      Bulk.copy(low.mask(c), low.candidate(c), 0, out, 0, 3);
    }
    return out;
  }

  public static Object[] inputs(Random pub, Random sec) {
    return new Object[] {sec.nextInt(256), pub.nextLong()};
  }
}
