package evenstep.runtime;

import evenstep.FaultDetectedError;
import org.jspecify.annotations.Nullable;

/**
 * Makes and compares twins: second copies of values, which detect a fault in either. Without a
 * fault each check takes the same branch, whatever the values.
 */
public final class Lanes {
  // Never written. As they are not final, the JIT cannot know that, and must compute both lanes.
  private static int zero;
  private static long wideZero;
  private static boolean never;

  private Lanes() {}

  /**
   * Returns {@code value}, in a way that the JIT cannot see through. An addition alone would cancel
   * in a difference of two twins, and an or alone would vanish in -1.
   */
  public static int twin(int value) {
    return (value | zero) + zero;
  }

  public static long twin(long value) {
    return (value | wideZero) + wideZero;
  }

  public static boolean twin(boolean value) {
    return value ^ never;
  }

  public static byte twin(byte value) {
    return (byte) (value + zero);
  }

  public static short twin(short value) {
    return (short) (value + zero);
  }

  public static char twin(char value) {
    return (char) (value + zero);
  }

  /** The twin of a constant index. The JIT can still check the bounds of several at once. */
  public static int position(int constant) {
    return constant + zero;
  }

  public static void check(int value, int twin) {
    if (value != twin) {
      throw new FaultDetectedError();
    }
  }

  public static void check(long value, long twin) {
    // The interpreter's comparison of two longs would jump on which is less.
    if ((value ^ twin) != 0) {
      throw new FaultDetectedError();
    }
  }

  public static void check(boolean value, boolean twin) {
    refute(value ^ twin);
  }

  public static void check(Choice<?> value, Choice<?> twin) {
    check(value.difference(twin), 0L);
  }

  /** Checks that both lanes came to one object. */
  @SuppressWarnings("ReferenceEquality")
  public static void same(@Nullable Object value, @Nullable Object twin) {
    confirm(value == twin);
  }

  /** Stands where a branch was taken, and is given the twin of its condition. */
  public static void confirm(boolean twin) {
    if (!twin) {
      throw new FaultDetectedError();
    }
  }

  /** Stands where a branch was not taken. */
  public static void refute(boolean twin) {
    if (twin) {
      throw new FaultDetectedError();
    }
  }

  /** Checks a value that leaves its lane, and returns it. */
  public static int checked(int value, int twin) {
    check(value, twin);
    return value;
  }

  public static long checked(long value, long twin) {
    check(value, twin);
    return value;
  }

  public static boolean checked(boolean value, boolean twin) {
    check(value, twin);
    return value;
  }

  public static byte checked(byte value, byte twin) {
    check(value, twin);
    return value;
  }

  public static short checked(short value, short twin) {
    check(value, twin);
    return value;
  }

  public static char checked(char value, char twin) {
    check(value, twin);
    return value;
  }

  public static <T extends @Nullable Object> Choice<T> checked(Choice<T> value, Choice<?> twin) {
    check(value, twin);
    return value;
  }

  /** Keeps a handler for any error from swallowing a detected fault. */
  public static void passOn(Throwable caught) {
    if (caught instanceof FaultDetectedError) {
      throw (FaultDetectedError) caught;
    }
  }
}
