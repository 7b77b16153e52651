package cases;

import evenstep.Secret;
import java.util.Random;

/** Tests of one bit in each way that people write them, and some that only look so. */
public final class SingleBits {
  public static int run(@Secret int word, @Secret long wide, @Secret byte small, int i, long far) {
    int found = 0;
    if ((word >>> i & 1) == 1) found += 1;
    if ((word >> i & 1) == 0) found += 2;
    if ((wide >>> i & 1L) != 0) found += 4;
    if ((small & 0x80) != 0) found += 8;
    if ((small >> 9 & 1) != 1) found += 16;
    if ((wide & Long.MIN_VALUE) == Long.MIN_VALUE) found += 32;
    if ((word & 1L << 40) != 0) found += 64;
    if ((word >> far & 1) == 1) found += 128;
    if ((word & 4) == 1) found += 256;
    if ((word & 6) != 0) found += 512;
    if ((word >> i & 1L) == 1) found += 1024;
    return found;
  }

  public static Object[] inputs(Random pub, Random sec) {
    return new Object[] {
      sec.nextInt(), sec.nextLong(), (byte) sec.nextInt(), pub.nextInt(), pub.nextLong()
    };
  }
}
