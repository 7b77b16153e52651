package cases;

import evenstep.Declassified;
import evenstep.Secret;
import java.util.Random;

/** Choices, recorded throws and new objects, which are checked although they have no twins. */
public final class RuntimeObjects {
  private record Span(int from, String unit, byte to) {}

  private static int sum(short[] row) {
    return row[0] + row[1];
  }

  @Declassified
  public static int run(@Secret int key, short[][] rows, short[] spare) {
    short[] target = key < 0 ? spare : rows[key & 1];
    Span span = new Span(key++, "rows", (byte) key);
    try {
      if (key % 3 == 0) throw new IllegalStateException();
      target[1] += span.to();
    } catch (IllegalStateException e) {
      key = span.from();
    }
    if (key % 5 == 0) throw new IllegalArgumentException("a multiple of five");
    return sum(target);
  }

  public static Object[] inputs(Random pub, Random sec) {
    return new Object[] {sec.nextInt(), new short[][] {{1, 2}, {3, 4}}, new short[] {5, 6}};
  }
}
