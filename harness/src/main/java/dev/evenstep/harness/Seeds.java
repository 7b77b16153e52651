package dev.evenstep.harness;

import java.io.Serializable;
import java.util.Random;
import java.util.SplittableRandom;

/** Names one set of arguments. Sets with the same {@code pub} differ only in their secrets. */
public record Seeds(int pub, int sec) implements Serializable {
  public Random publicRandom() {
    return scrambled(pub);
  }

  public Random secretRandom() {
    return scrambled((long) ~pub << 32 | Integer.toUnsignedLong(sec));
  }

  /** Random's first values are nearly the same for neighbouring seeds. */
  private static Random scrambled(long seed) {
    return new Random(new SplittableRandom(seed).nextLong());
  }

  @Override
  public String toString() {
    return "public seed " + pub + ", secret seed " + sec;
  }

  /** As {@code --seeds} takes it. */
  public String pair() {
    return pub + ":" + sec;
  }
}
