package dev.evenstep.core.lanes;

import dev.evenstep.core.ir.Build;
import dev.evenstep.core.ir.Expr;
import dev.evenstep.core.ir.Local;
import dev.evenstep.core.ir.Operands;
import dev.evenstep.core.ir.Primitive;
import dev.evenstep.core.ir.Site;
import dev.evenstep.core.ir.Stmt;
import dev.evenstep.core.ir.Trees;
import java.util.ArrayList;
import java.util.List;

/**
 * Checks what each call leaves pending in a {@code Thrown}, as a lost exception would let bad input
 * pass.
 *
 * <pre>
 * thrown.record(m, ...);   ->   int before = thrown.state();
 *                               thrown.record(m, ...);
 *                               Lanes.check(thrown.state(),
 *                                   Mask.select(mTwin, thrown.lastRecorded(), before));
 * </pre>
 */
final class TwinThrows {
  private final TwinBody body;
  private final TwinLocals locals;

  TwinThrows(TwinBody body, TwinLocals locals) {
    this.body = body;
    this.locals = locals;
  }

  /** The arguments must leave alone what is pending. */
  static boolean covers(Expr.Call call) {
    return Library.changesPending(call.method())
        && call.receiver() instanceof Expr.Var thrown
        && call.arguments().stream().noneMatch(a -> Trees.mentions(a, thrown.local()));
  }

  /** Runs the call, and gives its result if it has one. */
  Pair split(Expr.Call call, List<Stmt> out) {
    Site at = call.site().derived();
    List<Pair> operands = body.expressions.operands(call.operands(), false, out);
    Expr thrown = operands.get(0).value();
    Expr state = Build.invoke(Primitive.INT, thrown, "state");
    Expr none = Build.literal(at, 0);
    if (call.arguments().isEmpty()) {
      out.add(Build.eval(call));
      out.add(Checks.compare(state, none));
      return Pair.shared(call);
    }
    Pair mask = locals.name(operands.get(1), "mask", out);
    List<Expr> once = new ArrayList<>(Pair.merged(operands));
    once.set(1, mask.value());
    Expr change = Operands.replace(call, once);
    Expr before = declare("before", state, out);
    if (call.type() == Primitive.VOID) {
      Expr recorded = Build.invoke(Primitive.INT, thrown, "lastRecorded");
      out.add(Build.eval(change));
      out.add(Checks.compare(state, Checks.select(mask.twin(), recorded, before)));
      return Pair.shared(call);
    }
    Expr wouldCatch =
        Build.invoke(Primitive.INT, thrown, "wouldCatch", mask.twin(), Trees.last(once));
    Expr twin = declare("enteredTwin", wouldCatch, out);
    Expr entered = declare("entered", change, out);
    out.add(Checks.compare(state, Checks.select(twin, none, before)));
    return Pair.apart(entered, twin);
  }

  private static Expr declare(String name, Expr value, List<Stmt> out) {
    Local local = Local.generated(name, Primitive.INT);
    out.add(Build.declare(value.site(), local, value));
    return Build.read(value.site(), local);
  }
}
