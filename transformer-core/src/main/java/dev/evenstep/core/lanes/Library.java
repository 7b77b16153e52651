package dev.evenstep.core.lanes;

import dev.evenstep.core.ir.ClassSymbol;
import dev.evenstep.core.ir.Expr;
import dev.evenstep.core.ir.Flag;
import dev.evenstep.core.ir.Local;
import dev.evenstep.core.ir.MethodSymbol;
import dev.evenstep.core.ir.Type;
import dev.evenstep.core.models.Model;
import dev.evenstep.core.models.Models;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Which methods of the JDK and of Evenstep's runtime can be called once in each lane. */
final class Library {
  private static final String RUNTIME = "evenstep.runtime.";

  /** Their static methods on primitives compute, and do nothing else. */
  private static final Pattern ARITHMETIC =
      Pattern.compile(
          "java\\.lang\\.(Math|StrictMath|Integer|Long|Short|Byte|Character|Boolean)"
              + "|java\\.util\\.Objects"
              + "|evenstep\\.runtime\\.(Mask|Numbers|Divide|Chars|Loops)");

  /** These also read memory, but write none. */
  private static final Pattern READERS =
      Pattern.compile(
          "java\\.lang\\.String#(length|isEmpty|charAt|equals|hashCode)"
              + "|java\\.lang\\.Enum#ordinal"
              + "|java\\.util\\.Arrays#(equals|compare|compareUnsigned|mismatch)"
              + "|java\\.security\\.MessageDigest#isEqual"
              + "|evenstep\\.runtime\\.("
              + "(Guard|Sweep|PackedTable|Chosen)#(read.*|charAt|length|present|divisor|size)"
              + "|(Compare|Text|Buffers)#.*"
              + "|Choice#(same|size|mask|isNull|longest)"
              + "|Thrown#pending)");

  private Library() {}

  static boolean isArithmetic(MethodSymbol method) {
    boolean publishes = method.toString().equals("evenstep.Ct#declassify");
    return (publishes || ARITHMETIC.matcher(method.owner().name()).matches())
        && method.is(Flag.STATIC)
        && Pair.hasTwins(method.result())
        && method.parameters().stream().allMatch(parameter -> Pair.hasTwins(parameter.type()));
  }

  static boolean isRepeatable(Expr.Call call) {
    MethodSymbol method = call.method();
    return isArithmetic(method)
        || isAccessor(method)
        || (Pair.hasTwins(method.result())
            && READERS.matcher(method.toString()).matches()
            && (method.name().equals("length")
                || call.operands().stream().noneMatch(operand -> mayCallBack(operand.type())))
            && Models.of(call).stream().noneMatch(model -> changesAny(model, call)));
  }

  /** One that a record was given by the language, and that so only reads its field. */
  private static boolean isAccessor(MethodSymbol method) {
    return method.is(Flag.IMPLICIT)
        && method.owner().is(Flag.RECORD)
        && method.owner().findField(method.name()) != null
        && Pair.hasTwins(method.result());
  }

  /** Reading a sequence, or comparing the objects of an array, may run the user's code. */
  private static boolean mayCallBack(Type type) {
    ClassSymbol symbol = type.classSymbol();
    return symbol == null
        ? type.upperBound() instanceof Type.Array array && !array.element().isPrimitive()
        : symbol.ancestors().stream().anyMatch(a -> a.name().equals("java.lang.CharSequence"))
            && !type.isString()
            && !type.is("java.lang.StringBuilder");
  }

  private static boolean changesAny(Model model, Expr.Call call) {
    return IntStream.range(0, call.operands().size()).anyMatch(model::changes);
  }

  /** These compute with masks that they hold, although they are given no integer. */
  static boolean worksOnMasks(MethodSymbol method) {
    return method.toString().matches(RUNTIME + "(Choice#(blended|reveal)|Thrown#raise)");
  }

  static boolean makesChoice(MethodSymbol method) {
    return method.toString().matches(RUNTIME + "Choice#(of|select|element|blended)");
  }

  static boolean isChosenStore(MethodSymbol method) {
    return method.toString().matches(RUNTIME + "Chosen#write(Byte|Short|Char|Int|Long)");
  }

  /** Whether it changes which exception a {@code Thrown} has pending. */
  static boolean changesPending(MethodSymbol method) {
    return method.toString().matches(RUNTIME + "Thrown#(record|caught|raise)");
  }

  static boolean isGuardedRead(MethodSymbol method) {
    return method.toString().equals(RUNTIME + "Guard#read");
  }

  /** A store to one element of an array of integers, which a dead path may come to. */
  static boolean isGuardedStore(MethodSymbol method) {
    return method.toString().matches(RUNTIME + "Guard#(write|overwrite)")
        && writtenArray(method) >= 0;
  }

  /** A store to an array of integers that passes over many elements. */
  static boolean isSweepingStore(MethodSymbol method) {
    return method
            .toString()
            .matches(RUNTIME + "(Sweep#(write|add)|Bulk#(fill|copy.*)|Sorting#sort)")
        && writtenArray(method) >= 0;
  }

  /** The position of the parameter that such a store writes to. */
  static int writtenArray(MethodSymbol method) {
    return method.parameters().stream()
        .filter(p -> p.type() instanceof Type.Array array && Pair.hasTwins(array.element()))
        .mapToInt(Local::index)
        .max()
        .orElse(-1);
  }
}
