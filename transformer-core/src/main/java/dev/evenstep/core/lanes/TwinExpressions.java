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
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Splits an expression into statements that have its effects, and a {@link Pair} for its value.
 *
 * <pre>
 * a[i] + next()   ->   int aEntry = a[i]; int aEntryTwin = a[iTwin];
 *                      int next = next(); int nextTwin = Lanes.twin(next);
 *                      (aEntry + next, aEntryTwin + nextTwin)
 * </pre>
 */
final class TwinExpressions {
  private static final List<Long> UNSIGNED = List.of(0xFFL, 0xFFFFL, 0xFFFF_FFFFL);

  private final TwinBody body;
  private final TwinLocals locals;
  private boolean cramped;

  TwinExpressions(TwinBody body, TwinLocals locals) {
    this.body = body;
    this.locals = locals;
  }

  Pair split(Expr expr, List<Stmt> out) {
    if (expr instanceof Expr.Var variable) {
      return locals.read(variable);
    } else if (expr instanceof Expr.Literal
        || expr instanceof Expr.This
        || expr instanceof Expr.TypeName
        || Constants.of(expr) != null) {
      return Pair.shared(expr);
    } else if (expr instanceof Expr.Unresolved) {
      throw new Untwinnable(Untwinnable.UNRESOLVED);
    } else if (expr instanceof Expr.InstanceOf test && !test.bindings().isEmpty()) {
      throw new Untwinnable("declares a pattern variable");
    } else if (body.facts.leaksAt(expr.site())) {
      throw new Untwinnable(Untwinnable.ACCEPTED);
    } else if (Trees.target(expr) != null) {
      return body.stores.value(expr, out);
    } else if (expr instanceof Expr.Call call) {
      return body.calls.split(call, out);
    } else if (expr instanceof Expr.ArrayOf array && !array.spread()) {
      return body.stores.newArray(array, out);
    } else if (expr instanceof Expr.SwitchValue choice) {
      return body.switches.value(choice, out);
    } else if (expr instanceof Expr.Conditional choice) {
      return choose(choice, out);
    } else if (expr instanceof Expr.Binary binary && binary.op().isShortCircuit()) {
      return shortCircuit(binary, out);
    }
    return operation(expr, isRepeatable(expr), out);
  }

  /** Whether a statement here would cost an enclosing expression its twins. */
  boolean isCramped() {
    return cramped;
  }

  private <T> T withRoom(boolean room, Supplier<T> work) {
    boolean before = cramped;
    cramped |= !room;
    try {
      return work.get();
    } finally {
      cramped = before;
    }
  }

  /** For an integer or a boolean. The pair has a twin. */
  Pair twinned(Expr expr, List<Stmt> out) {
    Pair pair = split(expr, out);
    return pair.isOnce() ? locals.keep(pair, out) : pair;
  }

  /** For what a jump depends on. A second jump on a secret would be a second leak. */
  Pair condition(Expr expr, List<Stmt> out) {
    if (body.facts.isSecret(expr)) {
      throw new Untwinnable(Untwinnable.ACCEPTED);
    }
    return Pair.hasTwins(expr.type()) ? twinned(expr, out) : split(expr, out);
  }

  /** Runs an operation in both lanes if it is repeatable, and else once on checked operands. */
  Pair operation(Expr expr, boolean repeatable, List<Stmt> out) {
    List<Pair> operands = operands(Operands.of(expr), repeatable, out);
    if (!repeatable || operands.stream().anyMatch(Pair::isOnce)) {
      noteFloats(expr);
      if (repeatable && Pair.hasTwins(expr.type())) {
        body.noTwin(expr.site(), Untwinnable.NO_TEMPORARY);
      }
      return Pair.once(Operands.replace(expr, Pair.merged(operands)));
    } else if (!Pair.hasTwins(expr.type())) {
      return Pair.of(Pair.Kind.SHARED, expr, operands);
    } else if (expr instanceof Expr.Element
        || (expr instanceof Expr.Call call && Library.isGuardedRead(call.method()))) {
      return element(expr, operands);
    }
    boolean fromMemory =
        expr instanceof Expr.Field
            || operands.stream().anyMatch(p -> !p.value().type().isPrimitive());
    boolean loads =
        fromMemory
            ? operands.stream().noneMatch(p -> p.value().type().isPrimitive() && !p.isShared())
            : extendsLoad(expr, operands);
    return loads ? Pair.of(Pair.Kind.LOADED, expr, operands) : Pair.computed(expr, operands);
  }

  /**
   * The index is the last operand. A constant one has no twin to compare, so the read is repeated.
   */
  private static Pair element(Expr read, List<Pair> operands) {
    Pair index = Trees.last(operands);
    List<Pair> array = operands.subList(0, operands.size() - 1);
    return index.isShared()
        ? Pair.of(
            Pair.Kind.APART,
            read,
            Trees.append(array, Pair.apart(index.value(), Checks.position(index.twin()))))
        : Pair.of(Pair.Kind.LOADED, read, Trees.append(array, Addresses.checked(index)));
  }

  /** Whether it only widens what was read, with or without a sign, as the load itself can. */
  private static boolean extendsLoad(Expr expr, List<Pair> operands) {
    boolean unsigned =
        expr instanceof Expr.Binary binary
            && binary.op() == Op.AND
            && UNSIGNED.stream().anyMatch(mask -> Constants.is(binary.right(), mask));
    return (unsigned || (expr instanceof Expr.Convert convert && Trees.keepsValue(convert)))
        && operands.get(0).kind() == Pair.Kind.LOADED;
  }

  /**
   * Splits operands, and keeps their order of evaluation.
   *
   * @param twice whether they should have twins, where a temporary can see to that
   */
  List<Pair> operands(List<Expr> operands, boolean twice, List<Stmt> out) {
    List<List<Stmt>> effects = new ArrayList<>();
    List<Pair> pairs = new ArrayList<>();
    boolean roomForStatements = true;
    for (Expr operand : operands) {
      List<Stmt> own = new ArrayList<>();
      Pair pair = withRoom(roomForStatements, () -> split(operand, own));
      if (!roomForStatements && !own.isEmpty()) {
        own.clear();
        pair = Pair.once(body.asWritten(operand, new Untwinnable(Untwinnable.NO_TEMPORARY)));
      } else if (roomForStatements && twice && pair.isOnce() && locals.canKeep(pair.value())) {
        pair = locals.keep(pair, own);
      }
      roomForStatements &= locals.canWait(pair.value(), operands);
      pairs.add(pair);
      effects.add(own);
    }
    int last =
        IntStream.range(0, pairs.size()).filter(i -> !effects.get(i).isEmpty()).max().orElse(0);
    for (int i = 0; i < pairs.size(); i++) {
      out.addAll(effects.get(i));
      if (i < last) {
        pairs.set(i, locals.fix(pairs.get(i), operands.subList(i + 1, last + 1), out));
      }
    }
    return pairs;
  }

  /** The operands of a store, evaluated into locals and compared. */
  List<Pair> compared(List<Expr> operands, String name, List<Stmt> out) {
    List<Pair> named = new ArrayList<>();
    for (Pair operand : operands(operands, true, out)) {
      named.add(locals.name(operand, name, out));
    }
    out.addAll(Checks.compare(named));
    return named;
  }

  private boolean isRepeatable(Expr expr) {
    if (touchesFloats(expr)) {
      return false;
    } else if (expr instanceof Expr.Field access && access.field().is(Flag.VOLATILE)) {
      body.gap(expr.site(), expr.site().quoted() + " is volatile, so it is read once");
      return false;
    } else if (expr instanceof Expr.Convert convert) {
      return convert.type().isPrimitive() || !convert.operand().type().isPrimitive();
    } else if (expr instanceof Expr.Binary binary) {
      return binary.op() != Op.CONCAT;
    }
    return expr instanceof Expr.Field
        || expr instanceof Expr.Element
        || expr instanceof Expr.Length
        || expr instanceof Expr.Unary
        || expr instanceof Expr.InstanceOf
        || (expr instanceof Expr.Text && expr.type().isPrimitive());
  }

  static boolean touchesFloats(Expr expr) {
    return expr.type().isFloating()
        || Operands.of(expr).stream().anyMatch(operand -> operand.type().isFloating());
  }

  void noteFloats(Expr expr) {
    if (touchesFloats(expr)) {
      body.gap(expr.site(), "the floating-point values of " + body.name() + " have no twins");
    }
  }

  private Pair shortCircuit(Expr.Binary binary, List<Stmt> out) {
    boolean and = binary.op() == Op.AND_THEN;
    Expr settled = new Expr.Literal(binary.site().derived(), Primitive.BOOLEAN, !and);
    Pair left = condition(binary.left(), out);
    Side right = side(binary.right());
    if (right.effects.isEmpty()) {
      return Pair.computed(binary, List.of(left, right.pair));
    }
    return and
        ? branch(binary, left, right, side(settled), out)
        : branch(binary, left, side(settled), right, out);
  }

  private Pair choose(Expr.Conditional choice, List<Stmt> out) {
    Pair condition = condition(choice.condition(), out);
    boolean room = locals.canKeep(choice);
    Side ifTrue = withRoom(room, () -> side(choice.ifTrue()));
    Side ifFalse = withRoom(room, () -> side(choice.ifFalse()));
    if (!ifTrue.effects.isEmpty() || !ifFalse.effects.isEmpty()) {
      return branch(choice, condition, ifTrue, ifFalse, out);
    }
    List<Pair> operands = List.of(condition, ifTrue.pair, ifFalse.pair);
    return choice.type().isFloating() || operands.stream().anyMatch(Pair::isOnce)
        ? Pair.once(Operands.replace(choice, Pair.merged(operands)))
        : Pair.hasTwins(choice.type())
            ? Pair.computed(choice, operands)
            : Pair.of(Pair.Kind.SHARED, choice, operands);
  }

  /** An operand that is evaluated only on some paths. */
  private record Side(List<Stmt> effects, Pair pair) {}

  private Side side(Expr expr) {
    List<Stmt> effects = new ArrayList<>();
    return new Side(
        effects, Pair.hasTwins(expr.type()) ? twinned(expr, effects) : split(expr, effects));
  }

  private Pair branch(Expr whole, Pair condition, Side ifTrue, Side ifFalse, List<Stmt> out) {
    if (!locals.canKeep(whole)) {
      throw new Untwinnable(Untwinnable.NO_TEMPORARY);
    } else if (Trees.assignedLocals(whole).stream().anyMatch(locals::isBlank)) {
      // Java would no longer see that the local is assigned whenever the condition holds.
      throw new Untwinnable("assigns a blank local on some paths only");
    }
    Site at = whole.site().derived();
    Expr.Var result = Build.read(at, Local.generated("chosen", whole.type()));
    body.statements.declare(new Stmt.Declare(at, result.local(), null), out);
    for (Side side : List.of(ifTrue, ifFalse)) {
      body.stores.toLocal(new Expr.Assign(at, result, side.pair.value()), side.pair, side.effects);
    }
    out.add(
        condition.isShared()
            ? new Stmt.If(
                at,
                condition.value(),
                Build.group(at, ifTrue.effects),
                Build.group(at, ifFalse.effects),
                false)
            : Checks.branch(at, condition, ifTrue.effects, ifFalse.effects));
    return locals.read(result);
  }
}
