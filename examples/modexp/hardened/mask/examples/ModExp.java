package examples;

import evenstep.Secret;
import evenstep.runtime.Divide;
import evenstep.runtime.Guard;
import evenstep.runtime.Mask;
import java.util.Random;

/** Square and multiply. Each set bit of the exponent costs one more product, which time reveals. */
public final class ModExp {
  /** For a modulus up to 46,340, whose products fit an int. */
  public static int power(int base, @Secret int exponent, int modulus) {
    int result = 1;
    int square = base % modulus;
    long reciprocalOfModulus = Divide.reciprocal(modulus);
    for (int bit = 0; bit < Integer.SIZE; bit++) {
      int exponentIsOne = Mask.bit(exponent, bit);
      result = Mask.select(exponentIsOne,
          Divide.remainder(result * square, Guard.divisor(exponentIsOne, modulus),
          reciprocalOfModulus), result);
      square = square * square % modulus;
    }
    return Divide.remainder(result, modulus, reciprocalOfModulus);
  }

  public static Object[] inputs(Random pub, Random sec) {
    return new Object[] {pub.nextInt(46_340), sec.nextInt(), 2 + pub.nextInt(46_339)};
  }
}
