package cases;

import evenstep.Secret;
import evenstep.runtime.Choice;
import evenstep.runtime.Guard;
import evenstep.runtime.Mask;
import java.util.Random;

/** An immutable point with a point at infinity that is tested by a flag and by identity. */
public final class AffinePoints {
  private record Point(long x, long y) {
    static final Point INFINITY = new Point(0, 0);

    Point add(Point other) {
      if (this == INFINITY) return other;
      if (other == INFINITY) return this;
      return new Point((x + other.y) % 101, (y * other.x + 1) % 101);
    }
  }

  public static long run(@Secret int scalar, long x) {
    Choice<Point> total = Choice.of(Point.INFINITY);
    Point base = new Point(x, 5);
    for (int bit = 0; bit < 6; bit++) {
      int scalarIsNotZero = Mask.bit(scalar, bit);
      Choice<Point> addResult = Choice.of(null);
      for (int c = 0; c < total.size(); c++) {
        Point candidate = total.candidate(c);
        int isChosen = scalarIsNotZero & total.mask(c);
        addResult = Choice.select(isChosen,
            Choice.of(Guard.present(isChosen, candidate) ? candidate.add(base) : null), addResult);
      }
      total = Choice.select(scalarIsNotZero, addResult, total);
      base = base.add(base);
    }
    long xResult = 0L;
    for (int c = 0; c < total.size(); c++) {
      Point candidate = total.candidate(c);
      int isChosen = total.mask(c);
      xResult = Mask.select(isChosen, Guard.present(isChosen, candidate) ? candidate.x() : 0L,
          xResult);
    }
    long yResult = 0L;
    for (int c = 0; c < total.size(); c++) {
      Point candidate = total.candidate(c);
      int isChosen = total.mask(c);
      yResult = Mask.select(isChosen, Guard.present(isChosen, candidate) ? candidate.y() : 0L,
          yResult);
    }
    return xResult * 101 + yResult;
  }

  public static Object[] inputs(Random pub, Random sec) {
    return new Object[] {sec.nextInt(64), (long) pub.nextInt(101)};
  }
}
