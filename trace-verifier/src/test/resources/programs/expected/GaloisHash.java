package cases;

import evenstep.Secret;
import evenstep.runtime.Mask;
import java.nio.ByteBuffer;
import java.util.Random;

/** GHASH bit by bit, on words read from a ByteBuffer; both the addition and the reduction follow secret bits. */
public final class GaloisHash {
  private static final long REDUCTION = 0xE100000000000000L;

  private final long keyHigh;
  private final long keyLow;
  private long high;
  private long low;

  private GaloisHash(ByteBuffer key) {
    keyHigh = key.getLong();
    keyLow = key.getLong();
  }

  private void update(ByteBuffer data) {
    while (data.remaining() >= 16) {
      high ^= data.getLong();
      low ^= data.getLong();
      multiplyByKey();
    }
  }

  private void multiplyByKey() {
    long sumHigh = 0, sumLow = 0;
    long termHigh = keyHigh, termLow = keyLow;
    for (int bit = 0; bit < 128; bit++) {
      long word = bit < 64 ? high : low;
      int wordBelowZero = Mask.less(word << bit, 0);
      sumHigh ^= termHigh & wordBelowZero;
      sumLow ^= termLow & wordBelowZero;
      boolean overflows = Mask.toBoolean(Mask.bit(termLow, 0));
      termLow = termLow >>> 1 | termHigh << 63;
      termHigh >>>= 1;
      int ifOverflows = Mask.of(overflows);
      termHigh ^= REDUCTION & ifOverflows;
    }
    high = sumHigh;
    low = sumLow;
  }

  public static byte[] run(@Secret byte[] key, byte[] ciphertext) {
    GaloisHash hash = new GaloisHash(ByteBuffer.wrap(key));
    hash.update(ByteBuffer.wrap(ciphertext));
    byte[] tag = new byte[16];
    ByteBuffer.wrap(tag).putLong(hash.high).putLong(hash.low);
    return tag;
  }

  public static Object[] inputs(Random pub, Random sec) {
    byte[] key = new byte[16];
    byte[] ciphertext = new byte[16 * (1 + pub.nextInt(2))];
    if (sec.nextInt(8) > 0) {
      sec.nextBytes(key);
    }
    pub.nextBytes(ciphertext);
    return new Object[] {key, ciphertext};
  }
}
