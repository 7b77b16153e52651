package cases;

import evenstep.Secret;
import evenstep.runtime.Divide;
import evenstep.runtime.Guard;
import evenstep.runtime.Mask;
import java.util.Random;

/** Modular power with a secret exponent; the loop ends at its top bit, multiplies on set bits only and reduces by a run-time modulus. */
public final class SquareMultiply {
  public static int run(int base, @Secret long exponent, int modulus) {
    long result = 1;
    long square = base % modulus;
    int looping = Mask.LIVE;
    long reciprocalOfModulus = Divide.reciprocal((long) modulus);
    for (int trip = 0; trip < 64; trip++) {
      looping &= Mask.notEqual(exponent, 0);
      int exponentIsOne = looping & Mask.bit(exponent, 0);
      result = Mask.select(exponentIsOne,
          Divide.remainder(result * square, Guard.divisor(exponentIsOne, (long) modulus),
          reciprocalOfModulus), result);
      square *= square;
      square = square % Guard.divisor(looping, (long) modulus);
      exponent >>>= 1;
    }
    return (int) result;
  }

  public static Object[] inputs(Random pub, Random sec) {
    int modulus = pub.nextInt(5) == 0 ? Integer.MAX_VALUE : 3 + pub.nextInt(Integer.MAX_VALUE - 3);
    int base = pub.nextInt(Integer.MAX_VALUE);
    long[] edges = {0, 1, -1, Long.MIN_VALUE, 65537};
    long exponent = sec.nextInt(3) == 0 ? edges[sec.nextInt(5)] : sec.nextLong() >>> sec.nextInt(64);
    return new Object[] {base, exponent, modulus};
  }
}
