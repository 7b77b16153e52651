package cases;

import evenstep.Secret;
import evenstep.runtime.Mask;
import java.util.Random;

/** Turns random words into signed noise by walking a cumulative table; the walk's length and the sign test leak the noise. */
public final class NoiseTable {
  private static final int[] CUMULATIVE = {5200, 14600, 22400, 27700, 30700, 32050, 32580, 32730, 32767};

  private static short draw(short word) {
    int uniform = (word & 0xffff) >> 1;
    short magnitude = 0;
    int looping = Mask.LIVE;
    for (int threshold : CUMULATIVE) {
      looping &= Mask.greater(uniform, threshold);
      magnitude += 1 & looping;
    }
    int wordIsNotZero = Mask.bit(word, 0);
    magnitude = Mask.select(wordIsNotZero, (short) (magnitude * -1), magnitude);
    return magnitude;
  }

  public static short[][] run(@Secret short[] randomness, int rows) {
    short[][] noise = new short[rows][randomness.length / rows];
    int next = 0;
    for (short[] row : noise) {
      for (int col = 0; col < row.length; col++) {
        row[col] = draw(randomness[next++]);
      }
    }
    return noise;
  }

  public static Object[] inputs(Random pub, Random sec) {
    int rows = 1 + pub.nextInt(5);
    short[] randomness = new short[rows * (2 + pub.nextInt(7))];
    int mode = sec.nextInt(7);
    for (int i = 0; i < randomness.length; i++) {
      int edge = 2 * CUMULATIVE[sec.nextInt(CUMULATIVE.length)] + sec.nextInt(4);
      randomness[i] = (short) (mode == 0 ? 0 : mode == 1 ? -1 : mode == 2 ? edge : sec.nextInt());
    }
    return new Object[] {randomness, rows};
  }
}
