package cases;

import evenstep.Secret;
import evenstep.runtime.Bulk;
import evenstep.runtime.Divide;
import evenstep.runtime.Guard;
import evenstep.runtime.Mask;
import java.util.Random;

/** One exponentiation for any group, through a generic interface; the multiplication runs only for the set bits. */
public final class GenericPower {
  private interface Group<E> {
    E identity();

    /** Multiplies the accumulator, in place, by a factor that may be the accumulator itself. */
    void multiply(E accumulator, E factor);

    /** {@code multiply} under a mask: it has no effect unless that is set. */
    default void multiplyMasked(int live, E accumulator, E factor) {
      throw new AssertionError("only overrides are called");
    }
  }

  /** Two-by-two matrices of words, row by row. */
  private static final class Matrices implements Group<int[]> {
    @Override
    public int[] identity() {
      return new int[] {1, 0, 0, 1};
    }

    @Override
    public void multiply(int[] m, int[] f) {
      int[] product = {
        m[0] * f[0] + m[1] * f[2], m[0] * f[1] + m[1] * f[3],
        m[2] * f[0] + m[3] * f[2], m[2] * f[1] + m[3] * f[3]
      };
      System.arraycopy(product, 0, m, 0, product.length);
    }

    /** {@code multiply} under a mask: it has no effect unless that is set. */
    public void multiplyMasked(int live, int[] m, int[] f) {
      int[] product = new int[] {m[0] * Guard.read(live, f, 0) + m[1] * Guard.read(live, f, 2),
          m[0] * Guard.read(live, f, 1) + m[1] * Guard.read(live, f, 3),
          m[2] * Guard.read(live, f, 0) + m[3] * Guard.read(live, f, 2),
          m[2] * Guard.read(live, f, 1) + m[3] * Guard.read(live, f, 3)};
      Bulk.copy(live, product, 0, m, 0, product.length);
    }
  }

  private static final class Cell {
    long value = 1;
  }

  private record Units(long modulus) implements Group<Cell> {
    @Override
    public Cell identity() {
      return new Cell();
    }

    @Override
    public void multiply(Cell accumulator, Cell factor) {
      accumulator.value = Divide.remainder(accumulator.value * factor.value, modulus);
    }

    /** {@code multiply} under a mask: it has no effect unless that is set. */
    public void multiplyMasked(int live, Cell accumulator, Cell factor) {
      accumulator.value = Mask.select(live,
          Divide.remainder(accumulator.value * factor.value, Guard.divisor(live, modulus)),
          accumulator.value);
    }
  }

  private static <E> E power(Group<E> group, E base, short exponent) {
    E result = group.identity();
    for (int bit = Short.SIZE - 1; bit >= 0; bit--) {
      group.multiply(result, result);
      int exponentIsOne = Mask.bit(exponent, bit);
      group.multiplyMasked(exponentIsOne, result, base);
    }
    return result;
  }

  public static long run(@Secret short exponent, int[] matrix, int modulus) {
    var generator = new Cell();
    generator.value = 5;
    var unit = power(new Units(modulus), generator, exponent);
    return unit.value << 32 ^ power(new Matrices(), matrix, exponent)[1];
  }

  public static Object[] inputs(Random pub, Random sec) {
    short exponent = (short) (sec.nextInt() >> sec.nextInt(32));
    return new Object[] {exponent, pub.ints(4).toArray(), 7 + pub.nextInt(1 << 30)};
  }
}
