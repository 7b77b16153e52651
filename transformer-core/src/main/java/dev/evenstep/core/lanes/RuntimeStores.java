package dev.evenstep.core.lanes;

import dev.evenstep.core.ir.Build;
import dev.evenstep.core.ir.Expr;
import dev.evenstep.core.ir.Local;
import dev.evenstep.core.ir.Operands;
import dev.evenstep.core.ir.Primitive;
import dev.evenstep.core.ir.Site;
import dev.evenstep.core.ir.Stmt;
import dev.evenstep.core.ir.Trees;
import dev.evenstep.core.ir.Type;
import java.util.ArrayList;
import java.util.List;

/** Checks the stores that {@code mask} has left to the runtime, as plain ones are read back. */
final class RuntimeStores {
  private final TwinBody body;

  RuntimeStores(TwinBody body) {
    this.body = body;
  }

  /** Reads the element back, as a plain store does. A dead read never throws. */
  void guarded(Expr.Call call, List<Stmt> out) {
    List<Pair> operands = body.expressions.compared(call.arguments(), "argument", out);
    Pair value = Trees.last(operands);
    Site at = call.site();
    Type type = value.value().type();
    Expr element =
        Build.helper(
            at,
            type,
            "Guard",
            "read",
            Build.literal(at, 0),
            operands.get(1).value(),
            operands.get(2).value());
    Expr ifDead = element;
    if (call.method().name().equals("write")) {
      Local old = Local.generated("old", type);
      out.add(Build.declare(at, old, element));
      ifDead = Build.read(at, old);
    }
    out.add(Build.eval(Operands.replace(call, Pair.values(operands))));
    out.add(Checks.compare(element, Checks.select(operands.get(0).twin(), value.twin(), ifDead)));
  }

  /** A fault in a sweep can reach any element, so the twin makes the same store to a copy. */
  void sweeping(Expr.Call call, List<Stmt> out) {
    List<Pair> operands = body.expressions.compared(call.arguments(), "argument", out);
    int written = Library.writtenArray(call.method());
    Expr array = operands.get(written).value();
    Site at = call.site().derived();
    Expr.Var copy = Build.read(at, Local.generated("expected", array.type()));
    Expr cloned =
        new Expr.Text(at, array.type(), "%s == null ? null : %1$s.clone()", List.of(array));
    out.add(Build.declare(at, copy.local(), cloned));
    List<Expr> twins = new ArrayList<>(Pair.twins(operands));
    twins.set(written, copy);
    out.add(Build.eval(Operands.replace(call, twins)));
    out.add(Build.eval(Operands.replace(call, Pair.values(operands))));
    out.add(Checks.confirm(Build.helper(at, Primitive.BOOLEAN, "Compare", "equals", array, copy)));
  }

  /** A fault could reach any candidate, so the runtime is handed the twins and checks each. */
  void chosen(Expr.Call call, List<Stmt> out) {
    List<Expr> arguments = new ArrayList<>();
    for (Pair operand : body.expressions.compared(call.arguments(), "argument", out)) {
      arguments.add(operand.value());
      if (Pair.hasTwins(operand.value().type())) {
        arguments.add(operand.twin());
      }
    }
    out.add(
        Build.eval(
            new Expr.Helper(
                call.site().derived(), Primitive.VOID, "Chosen", "writeInLanes", arguments)));
  }
}
