package cases;

import evenstep.Ct;
import evenstep.Secret;
import evenstep.runtime.Loops;
import evenstep.runtime.Mask;
import evenstep.runtime.Numbers;
import java.util.Random;

/** Stein's algorithm, as RSA key generation uses it on secret primes; each shift and swap follows their bits. */
public final class BinaryGcd {
  public static int run(@Secret int a, @Secret int b) {
    int eitherHolds = Mask.equal(a, 0) | Mask.equal(b, 0);
    int result = a | b;
    int running = ~eitherHolds;
    int twos = Numbers.numberOfTrailingZeros(a | b);
    a >>>= Numbers.numberOfTrailingZeros(a);
    int looping = Mask.LIVE;
    for (int trip = 0; ; trip++) {
      int entered = running & looping;
      int looping2 = Mask.LIVE;
      for (int trip2 = 0; ; trip2++) {
        looping2 &= ~(entered & running & Mask.bit(b, 0));
        if (!Loops.within(entered & running & looping2, trip2, 15)) {
          break;
        }
        b >>>= 1 & entered & running & looping2;
      }
      int aAboveB = running & looping & Mask.greater(a, b);
      int larger = a;
      a = Mask.select(aAboveB, b, a);
      b = Mask.select(aAboveB, larger, b);
      b -= a;
      looping &= ~(running & Mask.equal(b, 0));
      if (!Loops.within(running & looping, trip, 32)) {
        break;
      }
    }
    return Mask.select(running, a << twos, result);
  }

  public static Object[] inputs(Random pub, Random sec) {
    int common = 1 + sec.nextInt(16);
    return new Object[] {common * sec.nextInt(1 << sec.nextInt(13)), common * sec.nextInt(1 << 12)};
  }
}
