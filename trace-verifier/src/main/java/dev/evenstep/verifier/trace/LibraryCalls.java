package dev.evenstep.verifier.trace;

import dev.evenstep.verifier.trace.CallProbes.Callee;
import dev.evenstep.verifier.trace.Operand.Exposure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Type;

/**
 * What library methods show of their arguments. One that is not listed shows everything. The list
 * is kept apart from the compiler's models on purpose: it is the second opinion on them.
 */
final class LibraryCalls {
  private enum Behaviour {
    /** Runs the same instructions for all arguments. */
    OBLIVIOUS,
    /** Branches on the signs of its arguments only. */
    SIGNED,
    /** Shows objects, offsets and lengths, but not the elements or characters that it moves. */
    POSITIONAL,
    /** Positional, and its last argument is an element. */
    STORING,
    /** Positional, but for the key that follows the receiver. */
    KEYED,
    UNKNOWN
  }

  private static final String ANY = "*";
  private static final Map<String, Behaviour> KNOWN = new HashMap<>();

  static {
    list(
        Behaviour.OBLIVIOUS,
        "java/lang/Byte java/lang/Short java/lang/Character java/lang/Integer java/lang/Long",
        "bitCount lowestOneBit reverse reverseBytes rotateLeft rotateRight signum toUnsignedInt"
            + " toUnsignedLong");
    list(Behaviour.OBLIVIOUS, "java/lang/Float", "floatToRawIntBits intBitsToFloat");
    list(Behaviour.OBLIVIOUS, "java/lang/Double", "doubleToRawLongBits longBitsToDouble");
    list(Behaviour.SIGNED, "java/lang/Math", "multiplyHigh");

    list(Behaviour.POSITIONAL, "java/lang/Object", "clone getClass");
    list(Behaviour.POSITIONAL, "java/lang/System", "arraycopy");
    list(Behaviour.POSITIONAL, "java/util/Arrays", "copyOf copyOfRange");
    list(Behaviour.POSITIONAL, "java/util/Objects", "isNull nonNull requireNonNull");
    list(
        Behaviour.POSITIONAL,
        "java/lang/CharSequence java/lang/String java/lang/StringBuilder",
        "<init> append charAt concat copyValueOf getBytes getChars isEmpty length setCharAt setLength"
            + " substring toCharArray toString valueOf");
    list(Behaviour.POSITIONAL, "java/lang/invoke/StringConcatFactory", ANY);
    list(Behaviour.POSITIONAL, "java/lang/invoke/VarHandle", "get");
    list(
        Behaviour.POSITIONAL,
        "java/nio/ByteBuffer",
        "array capacity clear flip get getChar getInt getLong getShort hasArray hasRemaining limit order"
            + " position put remaining rewind wrap");
    list(Behaviour.POSITIONAL, "java/security/MessageDigest javax/crypto/Mac", ANY);
    list(Behaviour.POSITIONAL, "javax/crypto/spec/SecretKeySpec", "<init>");
    list(
        Behaviour.POSITIONAL,
        "java/util/Collection java/util/Deque java/util/ArrayDeque java/util/Queue",
        "isEmpty size");

    list(
        Behaviour.POSITIONAL,
        "java/util/List java/util/ArrayList java/util/LinkedList",
        "add get isEmpty iterator of set size");
    list(
        Behaviour.KEYED,
        "java/util/Map java/util/HashMap java/util/LinkedHashMap",
        "containsKey get isEmpty put size");

    list(Behaviour.STORING, "java/util/Arrays", "fill");
    list(Behaviour.STORING, "java/lang/invoke/VarHandle", "set");
    list(Behaviour.STORING, "java/nio/ByteBuffer", "putChar putInt putLong putShort");
  }

  private LibraryCalls() {}

  private static void list(Behaviour behaviour, String owners, String methods) {
    for (String owner : owners.split(" ", -1)) {
      for (String method : methods.split(" ", -1)) {
        KNOWN.put(owner + "." + method, behaviour);
      }
    }
  }

  /** The operands of a call, given their types with the receiver's first. */
  static List<Operand> operands(Callee callee, List<Type> types) {
    Behaviour behaviour = behaviourOf(callee);
    List<Operand> operands = new ArrayList<>();
    for (Type type : types) {
      boolean isLast = operands.size() == types.size() - 1;
      Exposure exposure =
          switch (behaviour) {
            case OBLIVIOUS -> Exposure.NONE;
            case SIGNED -> Exposure.SIGN;
            case POSITIONAL -> positional(callee, type);
            case STORING -> isLast ? Exposure.NONE : Exposure.POSITION;
            case KEYED -> operands.size() == 1 ? Exposure.CONTENTS : Exposure.POSITION;
            case UNKNOWN -> Exposure.CONTENTS;
          };
      operands.add(new Operand(type, exposure));
    }
    return operands;
  }

  /** No position is a char or a byte; but concatenation prints a byte, at a varying length. */
  private static Exposure positional(Callee callee, Type type) {
    boolean isElement =
        type.getSort() == Type.CHAR
            || (type.getSort() == Type.BYTE && !callee.name().startsWith("makeConcat"));
    return isElement ? Exposure.NONE : Exposure.POSITION;
  }

  private static Behaviour behaviourOf(Callee callee) {
    String owner = callee.owner().startsWith("[") ? "java/lang/Object" : callee.owner();
    Behaviour ofOwner = KNOWN.getOrDefault(owner + "." + ANY, Behaviour.UNKNOWN);
    return KNOWN.getOrDefault(owner + "." + callee.name(), ofOwner);
  }
}
