package dev.evenstep.core.lanes;

import dev.evenstep.core.ir.Build;
import dev.evenstep.core.ir.Expr;
import dev.evenstep.core.ir.Local;
import dev.evenstep.core.ir.Primitive;
import dev.evenstep.core.ir.Site;
import dev.evenstep.core.ir.Stmt;
import dev.evenstep.core.ir.Trees;
import dev.evenstep.core.ir.Type;
import java.util.List;
import java.util.stream.Stream;

/** Makes the calls to the run-time classes {@code Lanes} and {@code TwinResult}. */
final class Checks {
  private static final String LANES = "Lanes";
  private static final String RESULT = "TwinResult";

  private Checks() {}

  static boolean isCheck(Expr.Call call) {
    return Stream.of(LANES, RESULT)
        .anyMatch(name -> call.method().owner().name().equals("evenstep.runtime." + name));
  }

  static Expr fork(Expr value) {
    return Build.helper(value.site(), value.type(), LANES, "twin", value);
  }

  static Expr position(Expr constant) {
    return Build.helper(constant.site(), constant.type(), LANES, "position", constant);
  }

  static Expr checked(Expr value, Expr twin) {
    return Build.helper(value.site(), value.type(), LANES, "checked", value, twin);
  }

  static Stmt compare(Expr value, Expr twin) {
    return call(Pair.isComparable(value.type()) ? "check" : "same", value, twin);
  }

  /** Compares those of the pairs whose lanes can differ. */
  static List<Stmt> compare(List<Pair> pairs) {
    return pairs.stream()
        .filter(Pair::differs)
        .map(pair -> compare(pair.value(), pair.twin()))
        .toList();
  }

  /** What a masked write should have left. */
  static Expr select(Expr mask, Expr written, Expr old) {
    return Build.helper(mask.site(), written.type(), "Mask", "select", mask, written, old);
  }

  static Stmt confirm(Expr twin) {
    return call("confirm", twin);
  }

  static Stmt refute(Expr twin) {
    return call("refute", twin);
  }

  /** An {@code if} whose sides begin by checking that the twin would have come the same way. */
  static Stmt branch(Site at, Pair condition, List<Stmt> then, List<Stmt> otherwise) {
    Expr twin = condition.apart().twin();
    return new Stmt.If(
        at,
        condition.value(),
        Build.group(at, Trees.prepend(confirm(twin), then)),
        Build.group(at, Trees.prepend(refute(twin), otherwise)),
        false);
  }

  static Stmt passOn(Expr caught) {
    return call("passOn", caught);
  }

  static Local carrier(String name) {
    return Local.generated(name, new Type.Helper(RESULT, List.of()));
  }

  static Stmt newCarrier(Site at, Local carrier) {
    return Build.declare(at, carrier, Build.member(at, carrier.type(), RESULT, "new %s()"));
  }

  static Stmt carry(Local carrier, Expr twin) {
    return Build.eval(Build.invoke(Primitive.VOID, Build.read(twin.site(), carrier), "set", twin));
  }

  static Expr carried(Local carrier, Expr result) {
    return Build.invoke(result.type(), Build.read(result.site(), carrier), "of", result);
  }

  private static Stmt call(String name, Expr... arguments) {
    return Build.eval(Build.helper(arguments[0].site(), Primitive.VOID, LANES, name, arguments));
  }
}
