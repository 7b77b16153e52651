package cases;

import evenstep.Declassified;
import evenstep.Secret;
import evenstep.runtime.Mask;
import evenstep.runtime.Thrown;
import java.util.Random;

/** A secret decides whether one override throws; the other stays public. */
public final class OneOverrideThrows {
  private sealed interface Check {
    int apply(int value);

    /** {@code apply} for secret arguments. */
    default int applySecret(Thrown thrown, int value) {
      throw new AssertionError("only overrides are called");
    }
  }

  private record Keyed(int key) implements Check {
    public int apply(int value) {
      return key > value ? parity(value) : 7;
    }

    /** {@code apply} for secret arguments. */
    public int applySecret(Thrown thrown, int value) {
      int keyAboveValue = Mask.greater(key, value);
      return Mask.select(keyAboveValue, parityMasked(keyAboveValue, thrown, value), 7);
    }
  }

  private record Plain() implements Check {
    public int apply(int value) {
      return parity(value);
    }

    /** {@code apply} for secret arguments. */
    public int applySecret(Thrown thrown, int value) {
      return parity(value);
    }
  }

  private static int parity(int value) {
    try {
      if (value == 0) throw new UnsupportedOperationException("zero");
      if (value == 1) throw new IllegalArgumentException("one");
    } catch (IllegalArgumentException e) {
      value = 4;
    }
    return value % 2 == 0 ? 1 : 0;
  }

  /** {@code parity} under a mask: it has no effect unless that is set. */
  private static int parityMasked(int live, Thrown thrown, int value) {
    int caughtIllegalArgumentException = 0;
    try {
      tryingPart: {
        if (value == 0) {
          thrown.record(live, UnsupportedOperationException.class, 1,
              () -> new UnsupportedOperationException("zero"));
          break tryingPart;
        }
        if (value == 1) {
          thrown.record(live, IllegalArgumentException.class, 2,
              () -> new IllegalArgumentException("one"));
        }
      }
    } catch (IllegalArgumentException e) {
      caughtIllegalArgumentException = live;
    }
    caughtIllegalArgumentException |= thrown.caught(live, IllegalArgumentException.class);
    value = Mask.select(live & caughtIllegalArgumentException, 4, value);
    return 1 & ~Mask.bit(value, 0);
  }

  @Secret
  @Declassified
  public static int run(@Secret int key, int value, boolean keyed) {
    Thrown thrown = new Thrown();
    Check check = keyed ? new Keyed(key) : new Plain();
    int result = check.applySecret(thrown, value);
    thrown.raise();
    return result;
  }

  public static Object[] inputs(Random pub, Random sec) {
    return new Object[] {sec.nextInt(5), pub.nextInt(4), pub.nextBoolean()};
  }
}
