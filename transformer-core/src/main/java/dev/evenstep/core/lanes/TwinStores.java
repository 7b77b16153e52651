package dev.evenstep.core.lanes;

import dev.evenstep.core.ir.Build;
import dev.evenstep.core.ir.Constants;
import dev.evenstep.core.ir.Expr;
import dev.evenstep.core.ir.Flag;
import dev.evenstep.core.ir.Local;
import dev.evenstep.core.ir.Op;
import dev.evenstep.core.ir.Operands;
import dev.evenstep.core.ir.Primitive;
import dev.evenstep.core.ir.Site;
import dev.evenstep.core.ir.Stmt;
import dev.evenstep.core.ir.Trees;
import dev.evenstep.core.passes.Updates;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Assigns twins with their locals, and checks what goes to memory. A store is also read back, as a
 * fault may strike between the check and the store.
 *
 * <pre>
 * a[i] = x;   ->   Lanes.check(i, iTwin); Lanes.check(x, xTwin); a[i] = x; Lanes.check(a[i], xTwin);
 * </pre>
 */
final class TwinStores {
  private final TwinBody body;
  private final TwinLocals locals;

  TwinStores(TwinBody body, TwinLocals locals) {
    this.body = body;
    this.locals = locals;
  }

  /** An assignment or update whose value is used. */
  Pair value(Expr store, List<Stmt> out) {
    return hasTwinnedTarget(store) ? twinned(store, true, out) : Pair.once(single(store, out));
  }

  /** An assignment or update that stands as a statement. */
  void effect(Expr store, List<Stmt> out) {
    if (hasTwinnedTarget(store)) {
      twinned(store, false, out);
    } else {
      out.add(Build.eval(single(store, out)));
    }
  }

  /** The elements of a new array of integers are stored like any others. */
  Pair newArray(Expr.ArrayOf array, List<Stmt> out) {
    boolean integers = array.elements().stream().allMatch(e -> Pair.hasTwins(e.type()));
    if (!integers || array.elements().stream().allMatch(e -> Constants.of(e) != null)) {
      return body.expressions.operation(array, false, out);
    }
    List<Pair> elements = body.expressions.compared(array.elements(), "element", out);
    Pair made = locals.keep(Pair.once(Operands.replace(array, Pair.values(elements))), out);
    for (int i = 0; i < elements.size(); i++) {
      Site at = array.site().derived();
      Expr twin = elements.get(i).twin();
      out.add(
          Checks.compare(
              new Expr.Element(at, twin.type(), made.value(), Build.literal(at, i)), twin));
    }
    return made;
  }

  /** Runs an assignment to a local, of which the pair is the value. */
  void toLocal(Expr store, Pair value, List<Stmt> out) {
    Expr.Var target = (Expr.Var) Objects.requireNonNull(Trees.target(store));
    Local twin = locals.twinOf(target.local());
    if (twin == null) {
      out.add(Build.eval(Operands.replace(store, List.of(value.merged()))));
      return;
    }
    Stmt first = Build.eval(store);
    Stmt second = Build.assign(twin, withHiddenStep(TwinLocals.twinAfter(target, value)));
    // The twin of `i = next[i]` compares the old value of i.
    boolean needsOldValue = !value.isOnce() && Trees.mentions(value.twin(), target.local());
    out.addAll(needsOldValue ? List.of(second, first) : List.of(first, second));
    checkIfCaptured(target, out);
  }

  /** A lambda or a local class will copy the local without its twin. */
  void checkIfCaptured(Expr.Var variable, List<Stmt> out) {
    if (variable.local().is(Flag.CAPTURED) && locals.twinOf(variable.local()) != null) {
      out.addAll(Checks.compare(List.of(locals.read(variable))));
    }
  }

  /** C2 derives one counter from another if it knows both their steps. */
  private static Expr withHiddenStep(Expr value) {
    return value instanceof Expr.Binary step && (step.op() == Op.ADD || step.op() == Op.SUBTRACT)
        ? Operands.replace(
            step, Trees.map(Operands.of(step), e -> Constants.of(e) == null ? e : Checks.fork(e)))
        : value;
  }

  private boolean hasTwinnedTarget(Expr store) {
    Expr target = Objects.requireNonNull(Trees.target(store));
    if (target instanceof Expr.Field access && access.field().is(Flag.VOLATILE)) {
      body.gap(target.site(), target.site().quoted() + " is volatile, so it is not read back");
      return false;
    }
    return target instanceof Expr.Var variable
        ? locals.twinOf(variable.local()) != null
        : Pair.hasTwins(target.type());
  }

  private Pair twinned(Expr store, boolean used, List<Stmt> out) {
    List<Expr> operands = Operands.of(store);
    List<Pair> place = new ArrayList<>();
    for (Pair part :
        body.expressions.operands(operands.subList(0, operands.size() - 1), true, out)) {
      place.add(locals.fix(part, List.of(Trees.last(operands)), out));
    }
    Expr located = Operands.replace(store, Trees.append(Pair.values(place), Trees.last(operands)));
    Expr target = Objects.requireNonNull(Trees.target(located));
    Pair old = null;
    if (used
        && located instanceof Expr.Update update
        && update.form() == Expr.Update.Form.POSTFIX) {
      old = locals.keep(body.expressions.split(target, out), out);
    }
    Expr.Assign assign =
        located instanceof Expr.Update update
            ? Updates.expand(
                update, old == null || target instanceof Expr.Var ? target : old.value())
            : (Expr.Assign) located;
    Pair value = body.expressions.split(assign.value(), out);
    if (target instanceof Expr.Var variable) {
      // What is assigned to a local that is marked secret may itself be public.
      boolean usesValue = used && old == null && variable.local().is(Flag.SECRET);
      Pair assigned = usesValue ? locals.keep(value, out) : value;
      toLocal(
          assigned.value() == assign.value() ? store : withValue(assign, assigned), assigned, out);
      return old != null ? old : usesValue ? assigned : locals.read(variable);
    }
    // The store narrows for free, whereas a comparison of narrow values must first widen each.
    boolean narrows = !used && narrowsInt(value);
    Pair named = locals.name(narrows ? value.operands().get(0) : value, "stored", out);
    out.addAll(
        Checks.compare(Trees.append(place.stream().flatMap(Addresses::terms).toList(), named)));
    if (narrows) {
      named = Pair.shared(Build.convert(named.value(), target.type()));
    }
    out.add(Build.eval(withValue(assign, named)));
    // An initialiser may assign a field that is declared further down, but not read it.
    if (target instanceof Expr.Element || !body.method.isInitializer()) {
      out.add(Checks.compare(target, named.twin()));
    }
    return old == null ? named : old;
  }

  private static boolean narrowsInt(Pair value) {
    return value.differs()
        && value.value() instanceof Expr.Convert cast
        && cast.explicit()
        && cast.operand().type() == Primitive.INT
        && cast.type().isIntegral()
        && !Trees.keepsValue(cast)
        && !value.operands().isEmpty();
  }

  private static Expr withValue(Expr.Assign assign, Pair value) {
    return value.value() == assign.value()
        ? assign
        : new Expr.Assign(assign.site(), assign.target(), value.value());
  }

  /** A store of something that has no twin stays in its place, with its operands checked. */
  private Expr single(Expr store, List<Stmt> out) {
    if (!(store instanceof Expr.Update update)) {
      return body.expressions.operation(store, false, out).value();
    }
    List<Pair> place = body.expressions.operands(Operands.of(update.target()), false, out);
    List<Stmt> effects = new ArrayList<>();
    Expr.Binary operation = update.operation();
    Expr operand = body.expressions.split(operation.right(), effects).merged();
    boolean unaffected =
        update.target() instanceof Expr.Var variable
            && variable.type().isPrimitive()
            && !Trees.assignedLocals(operation.right()).contains(variable.local());
    if (!effects.isEmpty() && !unaffected) {
      throw new Untwinnable("updates something other than an integer with the result of a call");
    }
    out.addAll(effects);
    body.expressions.noteFloats(update);
    Expr value =
        operand == operation.right()
            ? update.value()
            : Operands.replace(operation, List.of(operation.left(), operand));
    return Operands.replace(update, Trees.append(Pair.merged(place), value));
  }
}
