package dev.evenstep.core.lanes;

import dev.evenstep.core.ir.Expr;
import dev.evenstep.core.ir.Operands;
import dev.evenstep.core.ir.Primitive;
import dev.evenstep.core.ir.Trees;
import dev.evenstep.core.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An expression in both lanes. Unless it runs once, neither form writes anything, and the twin
 * gives the same when it is evaluated next. The twin may read locals of both lanes.
 */
record Pair(Kind kind, Expr value, Expr twin) {
  /** How far the lanes are apart. */
  enum Kind {
    /** It has no twin, and must be evaluated exactly once. */
    ONCE,
    /** A constant, or something of a type that has no twins. */
    SHARED,
    /** A read of memory, which the JIT may make once for both lanes. */
    LOADED,
    /** The JIT cannot tell that the twin equals the value. */
    APART
  }

  static Pair once(Expr value) {
    return new Pair(Kind.ONCE, value, value);
  }

  static Pair shared(Expr value) {
    return new Pair(Kind.SHARED, value, value);
  }

  static Pair apart(Expr value, Expr twin) {
    return new Pair(Kind.APART, value, twin);
  }

  static boolean hasTwins(Type type) {
    return type.isIntegral() || type == Primitive.BOOLEAN;
  }

  /** A choice has no twin either, but it is made in both lanes, and compared by its contents. */
  static boolean isComparable(Type type) {
    return hasTwins(type) || type.is("evenstep.runtime.Choice");
  }

  static List<Expr> values(List<Pair> pairs) {
    return pairs.stream().map(Pair::value).toList();
  }

  static List<Expr> twins(List<Pair> pairs) {
    return pairs.stream().map(Pair::twin).toList();
  }

  static List<Expr> merged(List<Pair> pairs) {
    return pairs.stream().map(Pair::merged).toList();
  }

  /** An operation that writes nothing, on operands that all have twins. */
  static Pair of(Kind kind, Expr operation, List<Pair> operands) {
    Expr value = Operands.replace(operation, values(operands));
    boolean differs = operands.stream().anyMatch(Pair::differs);
    return new Pair(kind, value, differs ? Operands.replace(operation, twins(operands)) : value);
  }

  /** As {@link #of}, for work that the JIT must not do once for both lanes. */
  static Pair computed(Expr operation, List<Pair> operands) {
    if (operands.stream().allMatch(Pair::isShared)) {
      return of(Kind.SHARED, operation, operands);
    }
    // One hidden operand keeps an operator apart, but a method may compute on each by itself.
    boolean operator = operation instanceof Expr.Binary;
    boolean hidden = operator && operands.stream().anyMatch(p -> p.kind == Kind.APART);
    List<Pair> apart = new ArrayList<>();
    for (Pair operand : operands) {
      boolean forks = operand.kind == Kind.LOADED && !hidden;
      apart.add(forks ? operand.apart() : operand);
      hidden |= operator && forks;
    }
    return of(Kind.APART, operation, apart);
  }

  boolean isOnce() {
    return kind == Kind.ONCE;
  }

  boolean isShared() {
    return kind == Kind.SHARED;
  }

  /** Whether there are two expressions to compare. */
  boolean differs() {
    return twin != value;
  }

  /** With a twin that the JIT cannot merge with the value, even if that is a constant. */
  Pair apart() {
    return kind == Kind.APART ? this : apart(value, Checks.fork(twin));
  }

  /** The operands of an operation that is the same in both lanes; none if it is not. */
  List<Pair> operands() {
    List<Expr> first = Operands.of(value);
    List<Expr> second = Operands.of(twin);
    return value.getClass() != twin.getClass()
        ? List.of()
        : IntStream.range(0, first.size())
            .mapToObj(i -> apart(first.get(i), second.get(i)))
            .toList();
  }

  /** One expression for code that has no lanes, which compares the twins as it is evaluated. */
  Expr merged() {
    if (!differs()) {
      return value;
    }
    // A conversion that is not written stays outside, or another overload might be called.
    boolean unwritten = Trees.unconverted(value) != value && twin instanceof Expr.Convert;
    return isComparable(value.type()) && !unwritten
        ? Checks.checked(value, twin)
        : Operands.replace(value, merged(operands()));
  }
}
