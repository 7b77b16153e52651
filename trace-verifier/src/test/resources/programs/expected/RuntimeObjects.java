package cases;

import evenstep.Declassified;
import evenstep.Secret;
import evenstep.runtime.Choice;
import evenstep.runtime.Chosen;
import evenstep.runtime.Divide;
import evenstep.runtime.Lanes;
import evenstep.runtime.Mask;
import evenstep.runtime.Thrown;
import evenstep.runtime.TwinResult;
import java.util.Random;

/** Choices, recorded throws and new objects, which are checked although they have no twins. */
public final class RuntimeObjects {
  private record Span(int from, String unit, byte to) {}

  private static int sum(int live, int liveTwin, Choice<short[]> row, TwinResult twinResult) {
    int result = Chosen.readShort(live, row, 0) + Chosen.readShort(live, row, 1);
    int resultTwin = Chosen.readShort(liveTwin, row, 0) + Chosen.readShort(liveTwin, row, 1);
    twinResult.set(resultTwin);
    return result;
  }

  @Declassified
  public static int run(@Secret int key, short[][] rows, short[] spare) {
    TwinResult returned = new TwinResult();
    int keyTwin = Lanes.twin(key);
    Thrown thrown = new Thrown();
    int keyBelowZero = Mask.less(key, 0);
    int keyBelowZeroTwin = Mask.less(keyTwin, 0);
    Choice<short[]> target = Choice.select(keyBelowZero, Choice.of(spare),
        Choice.element(~keyBelowZero, rows, key & 1));
    Lanes.check(target,
        Choice.select(keyBelowZeroTwin, Choice.of(spare),
        Choice.element(~keyBelowZeroTwin, rows, keyTwin & 1)));
    int oldKey = key;
    int oldKeyTwin = keyTwin;
    key++;
    keyTwin = keyTwin + Lanes.twin(1);
    byte argument = (byte) key;
    byte argumentTwin = (byte) keyTwin;
    Span spanResult = new Span(Lanes.checked(oldKey, oldKeyTwin), "rows",
        Lanes.checked(argument, argumentTwin));
    Lanes.check(spanResult.from, oldKeyTwin);
    Lanes.check(spanResult.to, argumentTwin);
    Span span = spanResult;
    int caughtIllegalStateException = 0;
    int caughtIllegalStateExceptionTwin = Lanes.twin(0);
    try {
      int keyIsZero = Mask.equal(Divide.remainder(key, 3), 0);
      int keyIsZeroTwin = Mask.equal(Divide.remainder(keyTwin, 3), 0);
      int before = thrown.state();
      thrown.record(keyIsZero, IllegalStateException.class, 1, () -> new IllegalStateException());
      Lanes.check(thrown.state(), Mask.select(keyIsZeroTwin, thrown.lastRecorded(), before));
      int trying = ~keyIsZero;
      int tryingTwin = ~keyIsZeroTwin;
      short argument2 = (short) (Chosen.readShort(trying, target, 1) + span.to());
      short argumentTwin2 = (short) (Chosen.readShort(tryingTwin, target, 1) + span.to());
      Lanes.check(trying, tryingTwin);
      Lanes.check(argument2, argumentTwin2);
      Chosen.writeInLanes(trying, tryingTwin, target, 1, 1, argument2, argumentTwin2);
    } catch (IllegalStateException e) {
      caughtIllegalStateException = Mask.LIVE;
      caughtIllegalStateExceptionTwin = Lanes.twin(Mask.LIVE);
    }
    int before = thrown.state();
    int enteredTwin = thrown.wouldCatch(Mask.LIVE, IllegalStateException.class);
    int entered = thrown.caught(Mask.LIVE, IllegalStateException.class);
    Lanes.check(thrown.state(), Mask.select(enteredTwin, 0, before));
    caughtIllegalStateException = caughtIllegalStateException | entered;
    caughtIllegalStateExceptionTwin = caughtIllegalStateExceptionTwin | enteredTwin;
    key = Mask.select(caughtIllegalStateException, span.from(), key);
    keyTwin = Mask.select(caughtIllegalStateExceptionTwin, Lanes.twin(span.from()), keyTwin);
    int keyIsZero = Mask.equal(Divide.remainder(key, 5), 0);
    int keyIsZeroTwin = Mask.equal(Divide.remainder(keyTwin, 5), 0);
    int before2 = thrown.state();
    thrown.record(keyIsZero, IllegalArgumentException.class, 2,
        () -> new IllegalArgumentException("a multiple of five"));
    Lanes.check(thrown.state(), Mask.select(keyIsZeroTwin, thrown.lastRecorded(), before2));
    int sumResult = sum(~keyIsZero, ~keyIsZeroTwin,
        Lanes.checked(target.blended(), target.blended()), returned);
    int sumResultTwin = returned.of(sumResult);
    int result = sumResult;
    int resultTwin = sumResultTwin;
    thrown.raise();
    Lanes.check(thrown.state(), 0);
    Lanes.check(result, resultTwin);
    return result;
  }

  public static Object[] inputs(Random pub, Random sec) {
    return new Object[] {sec.nextInt(), new short[][] {{1, 2}, {3, 4}}, new short[] {5, 6}};
  }
}
