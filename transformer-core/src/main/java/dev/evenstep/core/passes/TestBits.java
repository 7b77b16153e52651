package dev.evenstep.core.passes;

import dev.evenstep.core.ir.Build;
import dev.evenstep.core.ir.Constants;
import dev.evenstep.core.ir.Expr;
import dev.evenstep.core.ir.Op;
import dev.evenstep.core.ir.Primitive;
import dev.evenstep.core.ir.Trees;

/**
 * Makes the mask of one bit directly, in half the instructions of a comparison.
 *
 * <pre>
 * Mask.equal(k >>> i & 1, 1)   ->   Mask.bit(k, i)
 * Mask.equal(k & 0x80, 0)      ->   ~Mask.bit(k, 7)
 * </pre>
 */
final class TestBits extends Pass {
  TestBits(Job job) {
    super(job);
  }

  @Override
  public Expr expr(Expr expr) {
    Expr rewritten = children(expr);
    Op test = Masks.comparison(rewritten);
    if ((test != Op.EQUAL && test != Op.NOT_EQUAL)
        || !(rewritten instanceof Expr.Helper comparison)
        || !(comparison.arguments().get(0) instanceof Expr.Binary masked)
        || masked.op() != Op.AND) {
      return rewritten;
    }
    Long bit = Constants.integer(masked.right());
    Long wanted = Constants.integer(comparison.arguments().get(1));
    if (bit == null || wanted == null || Long.bitCount(bit) != 1 || (wanted & ~bit) != 0) {
      return rewritten;
    }
    Expr word = masked.left();
    Expr position = Build.literal(expr.site(), Long.numberOfTrailingZeros(bit));
    if (bit == 1
        && word instanceof Expr.Binary shift
        && (shift.op() == Op.SHIFT_RIGHT || shift.op() == Op.SHIFT_RIGHT_UNSIGNED)
        && shift.right().type() != Primitive.LONG) {
      word = shift.left();
      position = shift.right();
    }
    if (word.type() == Primitive.LONG && Trees.unconverted(word).type() != Primitive.LONG) {
      return rewritten; // The widening is not written, so the overload for an int would be called.
    }
    Expr isSet = Build.helper(expr.site(), Primitive.INT, "Mask", "bit", word, position);
    return (test == Op.EQUAL) == (wanted != 0) ? isSet : Masks.not(isSet);
  }
}
