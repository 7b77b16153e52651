package evenstep.runtime;

import org.jspecify.annotations.Nullable;

/** The eight kinds of primitive array. They are constants, so the JIT specialises their loops. */
final class Kinds {
  static final Kind<boolean[]> BOOLEANS = new BooleanKind();

  static final Kind<byte[]> BYTES = new ByteKind();

  static final Kind<short[]> SHORTS = new ShortKind();

  static final Kind<char[]> CHARS = new CharKind();

  static final Kind<int[]> INTS = new IntKind();

  static final Kind<long[]> LONGS = new LongKind();

  static final Kind<float[]> FLOATS = new FloatKind();

  static final Kind<double[]> DOUBLES = new DoubleKind();

  private Kinds() {}

  /** The kind of a primitive array, or null for anything else. */
  static @Nullable Kind<?> of(@Nullable Object object) {
    if (object instanceof byte[]) {
      return BYTES;
    }

    if (object instanceof int[]) {
      return INTS;
    }

    if (object instanceof long[]) {
      return LONGS;
    }

    if (object instanceof char[]) {
      return CHARS;
    }

    if (object instanceof short[]) {
      return SHORTS;
    }

    if (object instanceof boolean[]) {
      return BOOLEANS;
    }

    if (object instanceof float[]) {
      return FLOATS;
    }
    return object instanceof double[] ? DOUBLES : null;
  }

  /** The length of any array or string, and 0 for anything else. */
  static int length(@Nullable Object object) {
    Kind<?> kind = of(object);
    if (object != null && kind != null) {
      return length(kind, object);
    }
    if (object instanceof Object[]) {
      return ((Object[]) object).length;
    }
    return object instanceof String ? ((String) object).length() : 0;
  }

  @SuppressWarnings("unchecked") // the kind is the array's own
  private static <A> int length(Kind<A> kind, Object array) {
    return kind.length((A) array);
  }

  /** Zero if the two are one object, or primitive arrays with the same elements. */
  @SuppressWarnings({"unchecked", "ReferenceEquality"}) // the kind is that of both
  static long difference(@Nullable Object a, @Nullable Object b) {
    if (a == b) {
      return 0;
    }
    Kind<Object> kind = (Kind<Object>) of(a);
    return a != null && b != null && kind != null && kind == of(b) && length(a) == length(b)
        ? kind.difference(a, 0, b, 0, length(a))
        : -1;
  }

  private static final class BooleanKind extends Kind<boolean[]> {
    @Override
    int length(boolean[] a) {
      return a.length;
    }

    @Override
    boolean[] allocate(int length) {
      return new boolean[length];
    }

    @Override
    long get(boolean[] a, int i) {
      return Mask.of(a[i]);
    }

    @Override
    void set(boolean[] a, int i, long bits) {
      a[i] = Mask.toBoolean((int) bits);
    }
  }

  private static final class ShortKind extends Kind<short[]> {
    @Override
    int length(short[] a) {
      return a.length;
    }

    @Override
    short[] allocate(int length) {
      return new short[length];
    }

    @Override
    long get(short[] a, int i) {
      return a[i];
    }

    @Override
    void set(short[] a, int i, long bits) {
      a[i] = (short) bits;
    }
  }

  private static final class CharKind extends Kind<char[]> {
    @Override
    int length(char[] a) {
      return a.length;
    }

    @Override
    char[] allocate(int length) {
      return new char[length];
    }

    @Override
    long get(char[] a, int i) {
      return a[i];
    }

    @Override
    void set(char[] a, int i, long bits) {
      a[i] = (char) bits;
    }

    @Override
    void fillAll(int mask, char[] a, long bits) {
      for (int i = 0; i < a.length; i++) {
        a[i] = Mask.select(mask, (char) bits, a[i]);
      }
    }

    @Override
    void blend(int mask, char[] src, int srcPos, char[] dst, int dstPos, int count) {
      for (int k = 0; k < count; k++) {
        dst[dstPos + k] = Mask.select(mask, src[srcPos + k], dst[dstPos + k]);
      }
    }
  }

  private static final class LongKind extends Kind<long[]> {
    @Override
    int length(long[] a) {
      return a.length;
    }

    @Override
    long[] allocate(int length) {
      return new long[length];
    }

    @Override
    long get(long[] a, int i) {
      return a[i];
    }

    @Override
    void set(long[] a, int i, long bits) {
      a[i] = bits;
    }
  }

  private static final class FloatKind extends Kind<float[]> {
    @Override
    int length(float[] a) {
      return a.length;
    }

    @Override
    float[] allocate(int length) {
      return new float[length];
    }

    @Override
    long get(float[] a, int i) {
      return Float.floatToRawIntBits(a[i]);
    }

    @Override
    void set(float[] a, int i, long bits) {
      a[i] = Float.intBitsToFloat((int) bits);
    }
  }

  private static final class DoubleKind extends Kind<double[]> {
    @Override
    int length(double[] a) {
      return a.length;
    }

    @Override
    double[] allocate(int length) {
      return new double[length];
    }

    @Override
    long get(double[] a, int i) {
      return Double.doubleToRawLongBits(a[i]);
    }

    @Override
    void set(double[] a, int i, long bits) {
      a[i] = Double.longBitsToDouble(bits);
    }
  }
}
