package dev.evenstep.core.lanes;

import dev.evenstep.core.ir.Build;
import dev.evenstep.core.ir.Expr;
import dev.evenstep.core.ir.Flag;
import dev.evenstep.core.ir.Local;
import dev.evenstep.core.ir.MethodSymbol;
import dev.evenstep.core.ir.Node;
import dev.evenstep.core.ir.Operands;
import dev.evenstep.core.ir.Site;
import dev.evenstep.core.ir.Stmt;
import dev.evenstep.core.ir.Trees;
import dev.evenstep.core.ir.Type;
import dev.evenstep.core.passes.Effects;
import dev.evenstep.core.passes.Naming;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Takes twins through calls, in the best way that the callee allows.
 *
 * <pre>
 * rotate(x, 7)   ->   (rotate(x, 7), rotate(xTwin, 7))      arithmetic runs once in each lane
 * mix(state, i)  ->   mixInLanes(state, i, iTwin)           a known method is handed the twins
 * list.get(i)    ->   list.get(Lanes.checked(i, iTwin))     for any other, the lanes end here
 * </pre>
 */
final class TwinCalls {
  private final TwinBody body;
  private final TwinLocals locals;
  private final Callees callees;
  private final RuntimeStores stores;
  private final TwinThrows throwing;

  /** Where the callees of this body leave the twins of their results. */
  final Local carrier = Checks.carrier("returned");

  TwinCalls(TwinBody body, TwinLocals locals, Callees callees) {
    this.body = body;
    this.locals = locals;
    this.callees = callees;
    this.stores = new RuntimeStores(body);
    this.throwing = new TwinThrows(body, locals);
  }

  Pair split(Expr.Call call, List<Stmt> out) {
    if (call.isCt("bounded") || call.isCt("doubling")) {
      return withoutPromise(call, out);
    } else if (Library.isRepeatable(call) && !TwinExpressions.touchesFloats(call)) {
      return body.expressions.operation(call, true, out);
    } else if (Library.makesChoice(call.method())) {
      return choice(call, out);
    } else if (TwinThrows.covers(call) && Pair.hasTwins(call.type())) {
      return throwing.split(call, out);
    } else if (callees.runsTwice(body.method, call)) {
      body.redirect(call, Callees.Form.ONE_LANE);
      return body.expressions.operation(call, true, out);
    } else if (canHandTwins(call)) {
      Expr handed = handTwins(call, out);
      return Pair.hasTwins(call.method().result()) ? result(handed, out) : Pair.once(handed);
    }
    Map<Integer, String> kept = KeptArguments.of(call, body.method.owner());
    if (!kept.isEmpty() && !body.expressions.isCramped() && locals.canKeep(call) && canWait(call)) {
      return create(call, kept, out);
    }
    noteIfUnprotected(call);
    return body.expressions.operation(call, false, out);
  }

  /** A call that stands as a statement. */
  void effect(Expr.Call call, List<Stmt> out) {
    if (Library.isGuardedStore(call.method())) {
      stores.guarded(call, out);
    } else if (Library.isSweepingStore(call.method())) {
      stores.sweeping(call, out);
    } else if (Library.isChosenStore(call.method())) {
      stores.chosen(call, out);
    } else if (TwinThrows.covers(call)) {
      throwing.split(call, out);
    } else if (canHandTwins(call)) {
      out.add(Build.eval(handTwins(call, out)));
    } else {
      noteIfUnprotected(call);
      out.add(Build.eval(body.expressions.operation(call, false, out).value()));
    }
  }

  /**
   * Hardening has no more use for a promise that is left, and it may stand only in a loop's head.
   */
  private Pair withoutPromise(Expr.Call call, List<Stmt> out) {
    if (!Effects.isRepeatable(call.arguments().get(0), List.of())) {
      throw new Untwinnable("computes the bound of a promise");
    }
    return body.expressions.split(call.arguments().get(1), out);
  }

  /** It computes a selector, even from operands that the lanes share. */
  private Pair choice(Expr.Call call, List<Stmt> out) {
    boolean needsTemporary = Trees.any(call, TwinCalls::runsOnce);
    Pair made =
        body.expressions.operation(call, !(needsTemporary && body.expressions.isCramped()), out);
    if (made.isOnce()) {
      noteIfUnprotected(call);
    } else if (!made.differs() && made.value() instanceof Expr.Call same) {
      Expr again =
          new Expr.Call(same.site(), same.type(), same.receiver(), same.callee(), same.arguments());
      return new Pair(Pair.Kind.SHARED, same, again);
    }
    return made;
  }

  private static boolean runsOnce(Node node) {
    return node instanceof Expr.Call call
        ? !Library.makesChoice(call.method()) && !Library.isRepeatable(call)
        : node instanceof Expr.NewArray || node instanceof Expr.ArrayOf;
  }

  /** What a constructor keeps is read back, as a store is. */
  private Pair create(Expr.Call call, Map<Integer, String> kept, List<Stmt> out) {
    List<Pair> arguments = new ArrayList<>();
    for (Pair argument : body.expressions.operands(call.arguments(), true, out)) {
      arguments.add(
          locals.canKeep(argument.value()) ? locals.name(argument, "argument", out) : argument);
    }
    Pair made = locals.keep(Pair.once(Operands.replace(call, Pair.merged(arguments))), out);
    kept.forEach(
        (position, member) -> {
          Expr twin = arguments.get(position).twin();
          Site at = call.site().derived();
          out.add(
              Checks.compare(
                  new Expr.Text(at, twin.type(), "%s." + member, List.of(made.value())), twin));
        });
    return made;
  }

  private boolean canHandTwins(Expr.Call call) {
    return callees.takesTwins(body.method, call) && canWait(call);
  }

  /** Arguments may have to wait in temporaries until the later ones have twins. */
  private boolean canWait(Expr.Call call) {
    return call.operands().stream().allMatch(operand -> locals.canWait(operand, call.operands()));
  }

  private Expr handTwins(Expr.Call call, List<Stmt> out) {
    List<Pair> operands = body.expressions.operands(call.operands(), true, out);
    int first = operands.size() - call.arguments().size();
    List<Expr> arguments = new ArrayList<>();
    for (Local parameter : call.method().parameters()) {
      Pair argument = operands.get(first + parameter.index());
      arguments.addAll(
          Pair.hasTwins(parameter.type())
              ? List.of(argument.value(), argument.apart().twin())
              : List.of(argument.merged()));
    }
    if (Pair.hasTwins(call.method().result())) {
      arguments.add(Build.read(call.site(), carrier));
    }
    body.redirect(call, Callees.Form.BOTH_LANES);
    Expr receiver = first == 0 ? null : operands.get(0).merged();
    return new Expr.Call(call.site(), call.type(), receiver, call.callee(), arguments);
  }

  private Pair result(Expr call, List<Stmt> out) {
    Expr.Var result = Build.read(call.site(), Local.generated(Naming.ofValue(call), call.type()));
    locals.declare(
        new Stmt.Declare(result.site(), result.local(), call),
        Pair.apart(call, Checks.carried(carrier, result)),
        out);
    return locals.read(result);
  }

  private void noteIfUnprotected(Expr.Call call) {
    MethodSymbol method = call.method();
    boolean hasOwnLanes =
        method.owner().hasSource()
            && (method.hasBody() || method.is(Flag.ABSTRACT))
            && !method.is(Flag.TRUSTED);
    boolean harmless =
        call.isCt("declassify")
            || Library.isRepeatable(call)
            || TwinExpressions.touchesFloats(call);
    boolean worksOnIntegers =
        Trees.<Expr>append(call.operands(), call).stream()
            .map(expr -> expr.type() instanceof Type.Array array ? array.element() : expr.type())
            .anyMatch(Pair::hasTwins);
    if (!hasOwnLanes && !harmless && (worksOnIntegers || Library.worksOnMasks(method))) {
      String name =
          method.kind() == MethodSymbol.Kind.CONSTRUCTOR
              ? "new " + method.sourceName()
              : method.owner().simpleName() + "." + method.name();
      body.gap(
          call.site(), "`" + name + "` runs once for " + body.name() + ", on checked arguments");
    }
  }
}
