package cases;

import evenstep.Ct;
import evenstep.Secret;
import evenstep.runtime.Loops;
import evenstep.runtime.Mask;
import java.util.Random;

/** Reduces by subtracting, and skips the factors of two. */
public final class RepeatedSubtraction {
  private static final int Q = 12289;

  public static int run(@Secret short a, @Secret int b) {
    int x = a & 0xFFFF;
    int looping = Mask.LIVE;
    for (int trip = 0; trip < 5; trip++) {
      looping &= Mask.greaterOrEqual(x, Q);
      x -= Q & looping;
    }
    int y = a;
    int looping2 = Mask.LIVE;
    for (int trip = 0; trip < 3; trip++) {
      looping2 &= Mask.less(y, 0);
      y += Q & looping2;
    }
    int twos = 0;
    int odd = b | 1 << 20;
    int looping3 = Mask.LIVE;
    for (int trip = 0; ; trip++) {
      looping3 &= ~Mask.bit(odd, 0);
      if (!Loops.within(looping3, trip, 20)) {
        break;
      }
      odd >>= 1 & looping3;
      twos += 1 & looping3;
    }
    return x + y + twos + odd;
  }

  public static Object[] inputs(Random pub, Random sec) {
    return new Object[] {(short) sec.nextInt(), sec.nextInt() << sec.nextInt(24)};
  }
}
