package evenstep.runtime;

/** Comparisons that give a mask, and selections that take one. Each is small enough to inline. */
public final class Mask {
  /** The mask of a path that is live. */
  public static final int LIVE = -1;

  private Mask() {}

  public static int of(boolean condition) {
    return -BooleanBits.toBit(condition);
  }

  public static boolean toBoolean(int mask) {
    return BooleanBits.fromBit(mask & 1);
  }

  public static int equal(int a, int b) {
    // Among unsigned values, only zero turns negative when one is taken away.
    return (int) ((((a ^ b) & 0xFFFFFFFFL) - 1) >> 63);
  }

  public static int equal(long a, long b) {
    return ~notEqual(a, b);
  }

  public static int notEqual(int a, int b) {
    return (int) (-((a ^ b) & 0xFFFFFFFFL) >> 63);
  }

  public static int notEqual(long a, long b) {
    // Of a value and its negation, at least one is negative unless the value is zero.
    long difference = a ^ b;
    return (int) ((difference | -difference) >> 63);
  }

  public static int less(int a, int b) {
    return (int) (((long) a - b) >> 63);
  }

  public static int less(long a, long b) {
    // With equal signs a - b cannot overflow and its sign decides; otherwise the sign of a does.
    long difference = a - b;
    return (int) ((difference ^ ((a ^ b) & (difference ^ a))) >> 63);
  }

  public static int lessOrEqual(int a, int b) {
    return ~less(b, a);
  }

  public static int lessOrEqual(long a, long b) {
    return ~less(b, a);
  }

  public static int greater(int a, int b) {
    return less(b, a);
  }

  public static int greater(long a, long b) {
    return less(b, a);
  }

  public static int greaterOrEqual(int a, int b) {
    return ~less(a, b);
  }

  public static int greaterOrEqual(long a, long b) {
    return ~less(a, b);
  }

  /** Whether {@code (x >>> position & 1) != 0}. */
  public static int bit(int x, int position) {
    return -((x >>> position) & 1);
  }

  public static int bit(long x, int position) {
    return -((int) (x >>> position) & 1);
  }

  @SuppressWarnings("ShortCircuitBoolean") // && would branch
  public static boolean select(int mask, boolean ifSet, boolean ifClear) {
    return ifClear ^ (toBoolean(mask) & (ifSet ^ ifClear));
  }

  public static byte select(int mask, byte ifSet, byte ifClear) {
    return (byte) (ifClear ^ (mask & (ifSet ^ ifClear)));
  }

  public static short select(int mask, short ifSet, short ifClear) {
    return (short) (ifClear ^ (mask & (ifSet ^ ifClear)));
  }

  public static char select(int mask, char ifSet, char ifClear) {
    return (char) (ifClear ^ (mask & (ifSet ^ ifClear)));
  }

  public static int select(int mask, int ifSet, int ifClear) {
    return ifClear ^ (mask & (ifSet ^ ifClear));
  }

  public static long select(int mask, long ifSet, long ifClear) {
    return ifClear ^ (mask & (ifSet ^ ifClear));
  }

  public static float select(int mask, float ifSet, float ifClear) {
    return Float.intBitsToFloat(
        select(mask, Float.floatToRawIntBits(ifSet), Float.floatToRawIntBits(ifClear)));
  }

  public static double select(int mask, double ifSet, double ifClear) {
    return Double.longBitsToDouble(
        select(mask, Double.doubleToRawLongBits(ifSet), Double.doubleToRawLongBits(ifClear)));
  }

  static int lessUnsigned(long a, long b) {
    return less(a + Long.MIN_VALUE, b + Long.MIN_VALUE);
  }

  /** Whether {@code from <= x < to}. */
  static int within(int x, int from, int to) {
    return ~less(x, from) & less(x, to);
  }

  /** As {@link #equal(int, int)}, but cheaper, for values that are not negative. */
  static int sameIndex(int a, int b) {
    return ((a ^ b) - 1) >> 31;
  }
}
