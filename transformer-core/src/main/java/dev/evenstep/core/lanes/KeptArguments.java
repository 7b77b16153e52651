package dev.evenstep.core.lanes;

import dev.evenstep.core.ir.ClassSymbol;
import dev.evenstep.core.ir.Expr;
import dev.evenstep.core.ir.FieldSymbol;
import dev.evenstep.core.ir.Flag;
import dev.evenstep.core.ir.Local;
import dev.evenstep.core.ir.MethodSymbol;
import dev.evenstep.core.ir.Stmt;
import dev.evenstep.core.ir.Trees;
import dev.evenstep.core.passes.Effects;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Finds the arguments that a constructor only keeps in final fields, where they can be read back.
 */
final class KeptArguments {
  private KeptArguments() {}

  /** By the argument's position, the text that reads it from the new object. */
  static Map<Integer, String> of(Expr.Call creation, ClassSymbol reader) {
    MethodSymbol constructor = creation.method();
    Map<Integer, String> readers = new TreeMap<>();
    if (creation.callee().dispatch() != Expr.Dispatch.NEW
        || !constructor.hasBody()
        || creation.receiver() != null
        || constructor.is(Flag.VARARGS)
        || mustInitialiseFirst(creation, reader)) {
      return readers;
    }
    for (Stmt stmt : Trees.statements(constructor.body().code())) {
      if (stmt instanceof Stmt.Eval eval
          && eval.expr() instanceof Expr.Assign store
          && store.target() instanceof Expr.Field access
          && access.field().is(Flag.FINAL)
          && store.value() instanceof Expr.Var value
          && isIntactParameter(value.local(), constructor)) {
        member(access.field(), reader).ifPresent(text -> readers.put(value.local().index(), text));
      }
    }
    return readers;
  }

  /** Java initialises the class before it evaluates the arguments, which temporaries would undo. */
  private static boolean mustInitialiseFirst(Expr.Call creation, ClassSymbol reader) {
    return creation.method().owner().staticInitialisers().stream()
            .anyMatch(method -> method.owner() != reader)
        && !creation.arguments().stream()
            .allMatch(argument -> Effects.isRepeatable(argument, List.of(creation)));
  }

  private static boolean isIntactParameter(Local local, MethodSymbol constructor) {
    return constructor.parameters().contains(local)
        && Pair.hasTwins(local.type())
        && !local.is(Flag.REASSIGNED);
  }

  private static Optional<String> member(FieldSymbol field, ClassSymbol reader) {
    ClassSymbol owner = field.owner();
    boolean visible =
        field.is(Flag.PUBLIC)
            || owner.outermost() == reader.outermost()
            || (!field.is(Flag.PRIVATE) && owner.packageName().equals(reader.packageName()));
    return visible
        ? Optional.of(field.name())
        : owner.methods().stream()
            .filter(method -> method.is(Flag.IMPLICIT) && method.name().equals(field.name()))
            .map(accessor -> accessor.name() + "()")
            .findFirst();
  }
}
