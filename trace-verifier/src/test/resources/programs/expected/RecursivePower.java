package cases;

import evenstep.Ct;
import evenstep.Secret;
import evenstep.runtime.Divide;
import evenstep.runtime.Loops;
import evenstep.runtime.Mask;
import java.util.Random;

/** Exponentiation by squaring, as a recursion on the secret exponent. */
public final class RecursivePower {
  private static long power(int live, int depthLeft, long base, int exponent, long modulus) {
    depthLeft = Loops.budget(depthLeft, 12);
    int exponentAtMostZero = live & Mask.lessOrEqual(exponent, 0);
    long result = 1;
    int running = ~exponentAtMostZero;
    long baseValue = base * base % modulus;
    long half = Loops.descend(live & running, depthLeft)
        ? power(live & running, depthLeft - 1, baseValue, exponent >> 1, modulus) : 0L;
    return Mask.select(live & running,
        Mask.select(~Mask.bit(exponent, 0), half, Divide.remainder(half * base, modulus)), result);
  }

  public static long run(long base, @Secret int exponent) {
    return power(Mask.LIVE, Loops.FIRST_CALL, base, exponent, 1_000_003);
  }

  public static Object[] inputs(Random pub, Random sec) {
    return new Object[] {(long) pub.nextInt(1000), sec.nextInt(1 << 1 + sec.nextInt(12))};
  }
}
