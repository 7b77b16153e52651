package evenstep.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import evenstep.FaultDetectedError;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class LanesTest {
  @Test
  void aTwinPassesItsCheckUnlessABitIsFlipped() {
    Random random = new Random(0);
    for (int bit = 0; bit < Long.SIZE; bit++) {
      long wide = random.nextLong();
      int narrow = (int) wide;
      int position = bit;
      assertEquals(wide, Lanes.checked(wide, Lanes.twin(wide)));
      assertEquals(narrow, Lanes.checked(narrow, Lanes.twin(narrow)));
      assertEquals((char) wide, Lanes.checked((char) wide, Lanes.twin((char) wide)));
      assertEquals((short) wide, Lanes.checked((short) wide, Lanes.twin((short) wide)));
      assertEquals((byte) wide, Lanes.checked((byte) wide, Lanes.twin((byte) wide)));
      assertThrows(FaultDetectedError.class, () -> Lanes.check(wide, wide ^ (1L << position)));
      assertThrows(FaultDetectedError.class, () -> Lanes.check(narrow, narrow ^ (1 << position)));
    }
  }

  @Test
  void conditionsAndObjectsMustAgree() {
    assertTrue(Lanes.checked(true, Lanes.twin(true)));
    assertThrows(FaultDetectedError.class, () -> Lanes.check(true, false));
    assertThrows(FaultDetectedError.class, () -> Lanes.confirm(false));
    assertThrows(FaultDetectedError.class, () -> Lanes.refute(true));
    assertThrows(FaultDetectedError.class, () -> Lanes.same(new int[0], new int[0]));
  }

  @Test
  void choicesMustAgreeInSelectorCandidatesAndBlend() {
    int[][] rows = {{1}, {2}};
    Choice<int[]> first = Choice.element(rows, 0);
    assertSame(first, Lanes.checked(first, Choice.element(rows, 0)));
    Lanes.check(first.blended(), first.blended());
    Choice<int[]> second = Choice.element(rows, 1);
    assertThrows(FaultDetectedError.class, () -> Lanes.check(first, second));
    assertThrows(FaultDetectedError.class, () -> Lanes.check(first, Choice.of(rows[0])));
    assertThrows(FaultDetectedError.class, () -> Lanes.check(first.blended(), second.blended()));
    assertThrows(FaultDetectedError.class, () -> Lanes.check(Choice.of("a"), Choice.of("b")));
  }

  @Test
  void aWriteInLanesChangesOnlyTheChosenArray() {
    byte[] twice = {1};
    byte[] other = {2};
    Choice<byte[]> choice = Choice.element(new byte[][] {twice, null, other, twice}, 3);
    Chosen.writeInLanes(0, 0, choice, 0, 0, 9, 9);
    Chosen.writeInLanes(0, 0, choice, 5, 5, 9, 9);
    assertEquals(1, twice[0]);
    Chosen.writeInLanes(-1, -1, choice, 0, 0, -9, -9);
    assertEquals(-9, twice[0]);
    assertEquals(2, other[0]);
    assertThrows(FaultDetectedError.class, () -> Chosen.writeInLanes(-1, -1, choice, 0, 0, 3, 7));
    assertThrows(FaultDetectedError.class, () -> Chosen.writeInLanes(0, -1, choice, 5, 5, 3, 3));
    assertThrows(
        IndexOutOfBoundsException.class, () -> Chosen.writeInLanes(-1, -1, choice, 5, 5, 3, 3));
  }

  @Test
  void onlyADetectedFaultIsPassedOn() {
    Lanes.passOn(new AssertionError());
    FaultDetectedError fault = new FaultDetectedError();
    assertSame(fault, assertThrows(FaultDetectedError.class, () -> Lanes.passOn(fault)));
  }

  @Test
  void aResultsTwinComesBackInItsOwnType() {
    TwinResult carrier = new TwinResult();
    carrier.set((byte) -3);
    assertEquals((byte) -3, carrier.of((byte) 0));
    carrier.set(Long.MIN_VALUE);
    assertEquals(Long.MIN_VALUE, carrier.of(0L));
    carrier.set(false);
    assertFalse(carrier.of(true));
  }
}
