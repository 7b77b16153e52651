package cases;

import evenstep.Secret;
import evenstep.runtime.Lanes;
import evenstep.runtime.TwinResult;
import java.util.Random;

/** Every kind of method that twins pass through, or stop at. */
public final class Members {
  record Word(int low, int high) {
    Word {
      int lowTwin = Lanes.twin(low);
      int highTwin = Lanes.twin(high);
      low ^= high;
      lowTwin = lowTwin ^ highTwin;
      Lanes.check(low, lowTwin);
      Lanes.check(high, highTwin);
    }
  }

  private interface Step {
    int apply(int x);

    static int twice(Step step, int x) {
      int xTwin = Lanes.twin(x);
      return step.apply(step.apply(Lanes.checked(x, xTwin)));
    }
  }

  static class Base implements Step {
    final int offset;
    int doubled = 2;

    Base(int offset) {
      int offsetTwin = Lanes.twin(offset);
      Lanes.check(offset, offsetTwin);
      this.offset = offset;
      Lanes.check(this.offset, offsetTwin);
    }

    @Override
    public int apply(int x) {
      TwinResult returned = new TwinResult();
      int result = applyInLanes(x, Lanes.twin(x), returned);
      Lanes.check(result, returned.of(result));
      return result;
    }

    /** {@code apply} for callers that hand it the twins of its arguments. */
    public final int applyInLanes(int x, int xTwin, TwinResult twinResult) {
      int result = x + offset * doubled;
      int resultTwin = xTwin + Lanes.twin(offset) * doubled;
      twinResult.set(resultTwin);
      return result;
    }
  }

  static final class Rotation extends Base {
    private final int tripled = offset * 3;

    Rotation(int offset) {
      super(offset + 1);
    }

    @Override
    public int apply(int x) {
      TwinResult returned = new TwinResult();
      int xTwin = Lanes.twin(x);
      int applyResult = super.applyInLanes(x, xTwin, returned);
      int applyResultTwin = returned.of(applyResult);
      int result = rotateOneLane(applyResult, 7) + tripled;
      int resultTwin = rotateOneLane(applyResultTwin, 7) + tripled;
      Lanes.check(result, resultTwin);
      return result;
    }
  }

  public static long run(@Secret int key, int n) {
    TwinResult returned = new TwinResult();
    int keyTwin = Lanes.twin(key);
    int nTwin = Lanes.twin(n);
    Lanes.check(key, keyTwin);
    Lanes.check(n, nTwin);
    int[] keyValue = new int[] {key, n, 3, 4};
    Lanes.check(keyValue[0], keyTwin);
    Lanes.check(keyValue[1], nTwin);
    Lanes.check(keyValue[2], 3);
    Lanes.check(keyValue[3], 4);
    int[] state = keyValue;
    mixInLanes(state, 0, Lanes.twin(0), n & 3, nTwin & 3);
    mixInLanes2(state, 2L, Lanes.twin(2L));
    int captured = state[0] + n;
    int capturedTwin = state[Lanes.position(0)] + nTwin;
    Lanes.check(captured, capturedTwin);
    Step lambda = x -> {
      int xTwin = Lanes.twin(x);
      int result = x * captured + rotateOneLane(x, 3);
      int resultTwin = xTwin * captured + rotateOneLane(xTwin, 3);
      Lanes.check(result, resultTwin);
      return result;
    };
    Step reference = Members::spread;
    Step anonymous =
        new Step() {
          @Override
          public int apply(int x) {
            int result = captured ^ n;
            int resultTwin = Lanes.twin(captured) ^ n;
            Lanes.check(result, resultTwin);
            return result;
          }
        };
    int applyResult = lambda.apply(Lanes.checked(key, keyTwin));
    int applyResultTwin = Lanes.twin(applyResult);
    int applyResult2 = reference.apply(Lanes.checked(key, keyTwin));
    int applyResultTwin2 = Lanes.twin(applyResult2);
    Word wordResult = new Word(Lanes.checked(applyResult, applyResultTwin),
        Lanes.checked(applyResult2, applyResultTwin2));
    Lanes.check(wordResult.high, applyResultTwin2);
    Word word = wordResult;
    int twiceResult = Step.twice(Lanes.checked(n > 2, nTwin > 2)
        ? new Base(Lanes.checked(key, keyTwin)) : new Rotation(Lanes.checked(key, keyTwin)),
        word.low());
    int twiceResultTwin = Lanes.twin(twiceResult);
    int highResult = word.high();
    int highResultTwin = Lanes.twin(word.high());
    int applyResult3 = anonymous.apply(0);
    int applyResultTwin3 = Lanes.twin(applyResult3);
    int[] firstResult = firstInLanes(state, state, 1, Lanes.twin(1));
    int sumResult = sum(Lanes.checked(highResult, highResultTwin),
        Lanes.checked(applyResult3, applyResultTwin3),
        Lanes.checked(firstResult[1], firstResult[Lanes.position(1)]));
    int sumResultTwin = Lanes.twin(sumResult);
    long powerResult = power(key, keyTwin, sizeOneLane(), Lanes.twin(sizeOneLane()), returned);
    long powerResultTwin = returned.of(powerResult);
    int guardedResult = guardedInLanes(state, n, nTwin, returned);
    int guardedResultTwin = returned.of(guardedResult);
    boolean isOddResult = isOdd(state, n, nTwin, returned);
    boolean isOddResultTwin = returned.of(isOddResult);
    short chosen;
    short chosenTwin;
    if (isOddResult) {
      Lanes.confirm(isOddResultTwin);
      chosen = 1;
      chosenTwin = Lanes.twin((short) 1);
    } else {
      Lanes.refute(isOddResultTwin);
      short narrowResult = narrow(state, (byte) n, (byte) nTwin, returned);
      short narrowResultTwin = returned.of(narrowResult);
      chosen = narrowResult;
      chosenTwin = narrowResultTwin;
    }
    long result2 = twiceResult + sumResult + powerResult + guardedResult + chosen;
    long resultTwin2 = twiceResultTwin + sumResultTwin + powerResultTwin + guardedResultTwin
        + chosenTwin;
    Lanes.check(result2, resultTwin2);
    return result2;
  }

  /** Others may call it, so it protects itself, and a plain copy runs in each lane. */
  static int rotate(int x, int distance) {
    int xTwin = Lanes.twin(x);
    int distanceTwin = Lanes.twin(distance);
    int result = x << distance | x >>> -distance;
    int resultTwin = xTwin << distanceTwin | xTwin >>> -distanceTwin;
    Lanes.check(result, resultTwin);
    return result;
  }

  /** {@code rotate} without twins, for callers that run it once in each lane. */
  static int rotateOneLane(int x, int distance) {
    return x << distance | x >>> -distance;
  }

  static int size() {
    return 3;
  }

  /** {@code size} without twins, for callers that run it once in each lane. */
  private static int sizeOneLane() {
    return 3;
  }

  private static int spread(int x) {
    int xTwin = Lanes.twin(x);
    int result = fold(x) * 0x01010101;
    int resultTwin = fold(xTwin) * 0x01010101;
    Lanes.check(result, resultTwin);
    return result;
  }

  /** {@code spread} without twins, for callers that run it once in each lane. */
  private static int spreadOneLane(int x) {
    return fold(x) * 0x01010101;
  }

  private static int fold(int x) {
    return rotateOneLane(x, 16) ^ x;
  }

  private static void mix(int[] state, int a, int b) {
    mixInLanes(state, a, Lanes.twin(a), b, Lanes.twin(b));
  }

  /** {@code mix} for callers that hand it the twins of its arguments. */
  private static void mixInLanes(int[] state, int a, int aTwin, int b, int bTwin) {
    int stored = state[a] + state[b];
    int storedTwin = Lanes.twin(state[Lanes.checked(a, aTwin)]) + state[Lanes.checked(b, bTwin)];
    Lanes.check(a, aTwin);
    Lanes.check(stored, storedTwin);
    state[a] = stored;
    Lanes.check(state[a], storedTwin);
    int stored2 = spreadOneLane(state[b] ^ state[a]);
    int storedTwin2 = spreadOneLane(Lanes.twin(state[Lanes.checked(b, bTwin)])
        ^ state[Lanes.checked(a, aTwin)]);
    Lanes.check(b, bTwin);
    Lanes.check(stored2, storedTwin2);
    state[b] = stored2;
    Lanes.check(state[b], storedTwin2);
  }

  private static void mix(int[] state, long a) {
    mixInLanes2(state, a, Lanes.twin(a));
  }

  /** {@code mix} for callers that hand it the twins of its arguments. */
  private static void mixInLanes2(int[] state, long a, long aTwin) {
    int stored = state[(int) a] ^ state[0];
    int storedTwin = state[Lanes.checked((int) a, (int) aTwin)] ^ state[Lanes.position(0)];
    Lanes.check((int) a, (int) aTwin);
    Lanes.check(stored, storedTwin);
    state[(int) a] = stored;
    Lanes.check(state[(int) a], storedTwin);
  }

  private static int sum(int... terms) {
    int sum = 0;
    int sumTwin = Lanes.twin(0);
    for (int index = 0, indexTwin = Lanes.twin(0); ; index++,
        indexTwin = indexTwin + Lanes.twin(1)) {
      if (index < terms.length) {
        Lanes.confirm(Lanes.checked(index, indexTwin) < terms.length);
      } else {
        Lanes.refute(indexTwin < terms.length);
        break;
      }
      int term = terms[index];
      int termTwin = Lanes.twin(terms[Lanes.checked(index, indexTwin)]);
      sum += term;
      sumTwin = sumTwin + termTwin;
    }
    Lanes.check(sum, sumTwin);
    return sum;
  }

  static <T> T first(T a, T b, int which) {
    return firstInLanes(a, b, which, Lanes.twin(which));
  }

  /** {@code first} for callers that hand it the twins of its arguments. */
  private static <T> T firstInLanes(T a, T b, int which, int whichTwin) {
    return Lanes.checked(which == 1, whichTwin == 1) ? a : b;
  }

  private static long power(long x, long xTwin, int n, int nTwin, TwinResult twinResult) {
    TwinResult returned = new TwinResult();
    long chosen;
    long chosenTwin;
    if (n == 0) {
      Lanes.confirm(nTwin == 0);
      chosen = 1;
      chosenTwin = Lanes.twin((long) 1);
    } else {
      Lanes.refute(nTwin == 0);
      long powerResult = power(x, xTwin, n - 1, nTwin - 1, returned);
      long powerResultTwin = returned.of(powerResult);
      chosen = x * powerResult;
      chosenTwin = xTwin * powerResultTwin;
    }
    twinResult.set(chosenTwin);
    return chosen;
  }

  public static int guarded(int[] state, int i) {
    TwinResult returned = new TwinResult();
    int result = guardedInLanes(state, i, Lanes.twin(i), returned);
    Lanes.check(result, returned.of(result));
    return result;
  }

  /** {@code guarded} for callers that hand it the twins of its arguments. */
  private static int guardedInLanes(int[] state, int i, int iTwin, TwinResult twinResult) {
    TwinResult returned = new TwinResult();
    try {
      int result = state[i & 3];
      int resultTwin = Lanes.twin(state[Lanes.checked(i & 3, iTwin & 3)]);
      twinResult.set(resultTwin);
      return result;
    } finally {
      int stateEntry = state[1];
      int stateEntryTwin = state[Lanes.position(1)];
      short narrowResult = narrow(state, (byte) 1, Lanes.twin((byte) 1), returned);
      short narrowResultTwin = returned.of(narrowResult);
      int stored = stateEntry + narrowResult;
      int storedTwin = stateEntryTwin + narrowResultTwin;
      Lanes.check(stored, storedTwin);
      state[1] = stored;
      Lanes.check(state[1], storedTwin);
    }
  }

  private static boolean isOdd(int[] state, int n, int nTwin, TwinResult twinResult) {
    boolean result = (state.length + n & 1) == 1;
    boolean resultTwin = (state.length + nTwin & 1) == 1;
    twinResult.set(resultTwin);
    return result;
  }

  private static short narrow(int[] state, byte shift, byte shiftTwin, TwinResult twinResult) {
    short result = (short) (state[2] >> shift);
    short resultTwin = (short) (state[Lanes.position(2)] >> shiftTwin);
    twinResult.set(resultTwin);
    return result;
  }

  public static Object[] inputs(Random pub, Random sec) {
    return new Object[] {sec.nextInt(), pub.nextInt(6)};
  }
}
