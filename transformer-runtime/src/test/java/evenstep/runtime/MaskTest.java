package evenstep.runtime;

import static evenstep.runtime.Samples.TRIALS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class MaskTest {
  private final Samples samples = new Samples();

  @Test
  void convertsBooleans() {
    assertEquals(-1, Mask.of(true));
    assertEquals(0, Mask.of(false));
    assertTrue(Mask.toBoolean(-1));
    assertFalse(Mask.toBoolean(0));
  }

  @Test
  void comparesInts() {
    for (int trial = 0; trial < 30 * TRIALS; trial++) {
      int a = samples.anyInt();
      int b = samples.oneIn(8) ? a : samples.anyInt();
      assertEquals(a == b ? -1 : 0, Mask.equal(a, b));
      assertEquals(a != b ? -1 : 0, Mask.notEqual(a, b));
      assertEquals(a < b ? -1 : 0, Mask.less(a, b));
      assertEquals(a <= b ? -1 : 0, Mask.lessOrEqual(a, b));
      assertEquals(a > b ? -1 : 0, Mask.greater(a, b));
      assertEquals(a >= b ? -1 : 0, Mask.greaterOrEqual(a, b));
    }
  }

  @Test
  void comparesLongs() {
    for (int trial = 0; trial < 30 * TRIALS; trial++) {
      long a = samples.anyLong();
      long b = samples.oneIn(8) ? a : samples.anyLong();
      assertEquals(a == b ? -1 : 0, Mask.equal(a, b));
      assertEquals(a != b ? -1 : 0, Mask.notEqual(a, b));
      assertEquals(a < b ? -1 : 0, Mask.less(a, b));
      assertEquals(a <= b ? -1 : 0, Mask.lessOrEqual(a, b));
      assertEquals(a > b ? -1 : 0, Mask.greater(a, b));
      assertEquals(a >= b ? -1 : 0, Mask.greaterOrEqual(a, b));
    }
  }

  @Test
  void testsABitAtAnyDistance() {
    for (int trial = 0; trial < 30 * TRIALS; trial++) {
      long wide = samples.anyLong();
      int narrow = samples.anyInt();
      int position = samples.anyInt();
      assertEquals(((wide >> position) & 1) != 0 ? -1 : 0, Mask.bit(wide, position));
      assertEquals(((narrow >> position) & 1) != 0 ? -1 : 0, Mask.bit(narrow, position));
    }
  }

  @ForEachType
  void selects(Class<?> type) {
    Overloads overloads = new Overloads(type);
    for (int trial = 0; trial < TRIALS; trial++) {
      Object a = samples.value(type);
      Object b = samples.value(type);
      assertEquals(a, overloads.call(Mask.class, "select:IPP", -1, a, b));
      assertEquals(b, overloads.call(Mask.class, "select:IPP", 0, a, b));
    }
  }

  @Test
  void selectsNanWithItsPayload() {
    float single = Mask.select(-1, Float.intBitsToFloat(0xFFC01234), 1f);
    double wide = Mask.select(0, 1d, Double.longBitsToDouble(0xFFF8000000001234L));
    assertEquals(0xFFC01234, Float.floatToRawIntBits(single));
    assertEquals(0xFFF8000000001234L, Double.doubleToRawLongBits(wide));
  }
}
