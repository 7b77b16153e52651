package evenstep.runtime;

import static evenstep.runtime.Kinds.BOOLEANS;
import static evenstep.runtime.Kinds.BYTES;
import static evenstep.runtime.Kinds.CHARS;
import static evenstep.runtime.Kinds.DOUBLES;
import static evenstep.runtime.Kinds.FLOATS;
import static evenstep.runtime.Kinds.INTS;
import static evenstep.runtime.Kinds.LONGS;
import static evenstep.runtime.Kinds.SHORTS;

import org.jspecify.annotations.Nullable;

/** Access, at a public index, to a secretly chosen array. Every candidate is touched. */
public final class Chosen {
  private Chosen() {}

  /** The secret length of the chosen array or string. */
  public static int length(int live, Choice<?> choice) {
    Require.deadAtNull(live & choice.isNull());
    int length = 0;
    for (int c = 0; c < choice.size(); c++) {
      length |= choice.mask(c) & Kinds.length(choice.candidate(c));
    }
    return length;
  }

  public static boolean readBoolean(int live, Choice<boolean @Nullable []> choice, int index) {
    return Mask.toBoolean((int) read(BOOLEANS, live, choice, index));
  }

  public static byte readByte(int live, Choice<byte @Nullable []> choice, int index) {
    return (byte) read(BYTES, live, choice, index);
  }

  public static short readShort(int live, Choice<short @Nullable []> choice, int index) {
    return (short) read(SHORTS, live, choice, index);
  }

  public static char readChar(int live, Choice<char @Nullable []> choice, int index) {
    return (char) read(CHARS, live, choice, index);
  }

  public static int readInt(int live, Choice<int @Nullable []> choice, int index) {
    return (int) read(INTS, live, choice, index);
  }

  public static long readLong(int live, Choice<long @Nullable []> choice, int index) {
    return read(LONGS, live, choice, index);
  }

  public static float readFloat(int live, Choice<float @Nullable []> choice, int index) {
    return Float.intBitsToFloat((int) read(FLOATS, live, choice, index));
  }

  public static double readDouble(int live, Choice<double @Nullable []> choice, int index) {
    return Double.longBitsToDouble(read(DOUBLES, live, choice, index));
  }

  public static void writeBoolean(
      int live, Choice<boolean @Nullable []> choice, int index, boolean value) {
    write(BOOLEANS, live, choice, index, Mask.of(value));
  }

  public static void writeByte(int live, Choice<byte @Nullable []> choice, int index, byte value) {
    write(BYTES, live, choice, index, value);
  }

  public static void writeShort(
      int live, Choice<short @Nullable []> choice, int index, short value) {
    write(SHORTS, live, choice, index, value);
  }

  public static void writeChar(int live, Choice<char @Nullable []> choice, int index, char value) {
    write(CHARS, live, choice, index, value);
  }

  public static void writeInt(int live, Choice<int @Nullable []> choice, int index, int value) {
    write(INTS, live, choice, index, value);
  }

  public static void writeLong(int live, Choice<long @Nullable []> choice, int index, long value) {
    write(LONGS, live, choice, index, value);
  }

  public static void writeFloat(
      int live, Choice<float @Nullable []> choice, int index, float value) {
    write(FLOATS, live, choice, index, Float.floatToRawIntBits(value));
  }

  public static void writeDouble(
      int live, Choice<double @Nullable []> choice, int index, double value) {
    write(DOUBLES, live, choice, index, Double.doubleToRawLongBits(value));
  }

  /**
   * A write to an array of integers, which compares what each candidate then holds with what the
   * twins say that it should.
   */
  @SuppressWarnings("unchecked") // a candidate is null or of its own kind
  public static void writeInLanes(
      int live,
      int liveTwin,
      Choice<?> choice,
      int index,
      int indexTwin,
      long bits,
      long bitsTwin) {
    int twin = Lanes.twin(0);
    for (int c = 0; c < choice.size(); c++, twin += Lanes.twin(1)) {
      Object array = choice.candidate(Lanes.checked(c, twin));
      Kind<Object> kind = (Kind<Object>) Kinds.of(array);
      if (array != null && kind != null && index >= 0 && index < kind.length(array)) {
        long expected =
            Mask.select(liveTwin & choice.mask(twin), bitsTwin, kind.get(array, indexTwin));
        kind.setIf(live & choice.mask(c), array, index, bits);
        Lanes.check(kind.get(array, index), expected);
      } else {
        Guard.missed(live & choice.mask(c), array);
        Lanes.check(liveTwin & choice.mask(twin), 0);
      }
    }
    Lanes.check(twin, choice.size());
  }

  private static <A> long read(Kind<A> kind, int live, Choice<@Nullable A> choice, int index) {
    long bits = 0;
    for (int c = 0; c < choice.size(); c++) {
      A array = choice.candidate(c);
      if (array != null && index >= 0 && index < kind.length(array)) {
        bits |= choice.mask(c) & kind.get(array, index);
      } else {
        Guard.missed(live & choice.mask(c), array);
      }
    }
    return bits;
  }

  private static <A> void write(
      Kind<A> kind, int live, Choice<@Nullable A> choice, int index, long bits) {
    for (int c = 0; c < choice.size(); c++) {
      A array = choice.candidate(c);
      if (array != null && index >= 0 && index < kind.length(array)) {
        kind.setIf(live & choice.mask(c), array, index, bits);
      } else {
        Guard.missed(live & choice.mask(c), array);
      }
    }
  }
}
