package cases;

import evenstep.Declassified;
import evenstep.Secret;
import evenstep.runtime.Guard;
import evenstep.runtime.Mask;
import evenstep.runtime.Thrown;
import java.util.Random;

/** Exceptions whose messages quote secrets: only the one that is thrown may be made. */
public final class QuotedFailure {
  private static final class BadDigit extends Exception {
    final int position;

    BadDigit(String message, int position) {
      super(message);
      this.position = position;
    }
  }

  private static int digit(int live, Thrown thrown, char c, int at) throws BadDigit {
    int eitherHolds = live & (Mask.less(c, '0') | Mask.greater(c, '9'));
    thrown.record(eitherHolds, BadDigit.class, 1,
        values -> new BadDigit("illegal character " + (char) values[0], 0), c);
    int bothHold = live & ~eitherHolds & Mask.equal(c, '0') & Mask.of(at == 0);
    thrown.record(bothHold, BadDigit.class, 2,
        values2 -> new BadDigit("leading zero, 100% wrong", (int) values2[0]), at);
    if (at < 0) {
      if (false) {
        throw new BadDigit("never, whatever " + (char) 0 + " is", at);
      }
    }
    return c - '0';
  }

  @Secret
  @Declassified
  public static long run(@Secret char[] text, int limit) throws Exception {
    Thrown thrown = new Thrown();
    int unthrown = Mask.LIVE;
    long sum = 0;
    for (int i = 0; i < Guard.length(unthrown, text); i++) {
      int caughtArithmeticException = 0;
      try {
        int digitResult = digit(unthrown, thrown, text[i], i);
        int trying = ~(unthrown & thrown.pending());
        sum = Mask.select(unthrown & trying, sum + digitResult, sum);
        int sumIs3 = unthrown & trying & Mask.equal(sum, 3);
        thrown.record(sumIs3, ArithmeticException.class, 3,
            values -> new ArithmeticException("unlucky " + (long) values[0]), sum);
      } catch (ArithmeticException e) {
        caughtArithmeticException = unthrown;
      }
      caughtArithmeticException |= thrown.caught(unthrown, ArithmeticException.class);
      sum += 1 & unthrown & caughtArithmeticException;
      unthrown &= ~thrown.pending();
      int sumAboveLimit = unthrown & Mask.greater(sum, limit);
      thrown.record(sumAboveLimit, IllegalStateException.class, 4, values -> new IllegalStateException(
            String.format("%d over by %02x, ", (int) values[0], (byte) values[1])
                + Long.toHexString((long) values[2])
                + ((values[3] != 0))
                + (char) values[4]), limit, (byte) (sum - limit), sum, ~Mask.bit(sum, 0), text[i]);
      unthrown &= ~sumAboveLimit;
    }
    long result = sum;
    thrown.raise();
    return result;
  }

  public static Object[] inputs(Random pub, Random sec) {
    char[] text = new char[1 + pub.nextInt(3)];
    for (int i = 0; i < text.length; i++) text[i] = "0123459x".charAt(sec.nextInt(8));
    return new Object[] {text, 6 + pub.nextInt(8)};
  }
}
