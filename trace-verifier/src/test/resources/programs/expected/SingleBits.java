package cases;

import evenstep.Secret;
import evenstep.runtime.Mask;
import java.util.Random;

/** Tests of one bit in each way that people write them, and some that only look so. */
public final class SingleBits {
  public static int run(@Secret int word, @Secret long wide, @Secret byte small, int i, long far) {
    int found = 0;
    int wordIsOne = Mask.bit(word, i);
    found += 1 & wordIsOne;
    int wordIsZero = ~Mask.bit(word, i);
    found += 2 & wordIsZero;
    int wideIsNotZero = Mask.bit(wide, i);
    found += 4 & wideIsNotZero;
    int smallIsNotZero = Mask.bit(small, 7);
    found += 8 & smallIsNotZero;
    int smallIsNotOne = ~Mask.bit(small, 9);
    found += 16 & smallIsNotOne;
    int wideIsMinValue = Mask.bit(wide, 63);
    found += 32 & wideIsMinValue;
    int wordIsNotZero = Mask.notEqual(word & 1L << 40, 0);
    found += 64 & wordIsNotZero;
    int wordIsOne2 = Mask.bit(word >> far, 0);
    found += 128 & wordIsOne2;
    int wordIsOne3 = Mask.equal(word & 4, 1);
    found += 256 & wordIsOne3;
    int wordIsNotZero2 = Mask.notEqual(word & 6, 0);
    found += 512 & wordIsNotZero2;
    int wordIsOne4 = Mask.equal(word >> i & 1L, 1);
    found += 1024 & wordIsOne4;
    return found;
  }

  public static Object[] inputs(Random pub, Random sec) {
    return new Object[] {
      sec.nextInt(), sec.nextLong(), (byte) sec.nextInt(), pub.nextInt(), pub.nextLong()
    };
  }
}
