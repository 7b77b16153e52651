package cases;

import evenstep.Secret;
import java.util.Random;

/** One lambda reads a table at a secret index, and under a secret condition at a public one. */
public final class SharedLookUp {
  private static final byte[] WEIGHTS = {3, 0, 7, 1};

  private interface Table {
    byte at(int index);
  }

  static int weigh(int index) {
    Table table = i -> WEIGHTS[i];
    return table.at(0) != 0 ? table.at(index) : 0;
  }

  public static int run(@Secret int digit) {
    return weigh(digit & 3) > 2 ? weigh(2) : 1;
  }

  public static Object[] inputs(Random pub, Random sec) {
    return new Object[] {sec.nextInt()};
  }
}
