package dev.evenstep.harness;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** The literals in the code that an entry reaches: the values that its rare paths wait for. */
public record Constants(List<Long> integers, List<Double> reals, List<String> strings)
    implements Serializable {
  static Constants reachedFrom(Member entry, Map<String, ClassNode> classes) {
    Set<Long> integers = new TreeSet<>();
    Set<Double> reals = new TreeSet<>();
    Set<String> strings = new TreeSet<>();
    for (MethodNode method : Reached.from(entry, classes)) {
      for (AbstractInsnNode instruction : method.instructions) {
        for (Object literal : literals(instruction)) {
          if (literal instanceof Float || literal instanceof Double) {
            reals.add(((Number) literal).doubleValue());
          } else if (literal instanceof Number number) {
            integers.add(number.longValue());
          } else if (literal instanceof String text) {
            strings.add(text);
          }
        }
      }
    }
    return new Constants(List.copyOf(integers), List.copyOf(reals), List.copyOf(strings));
  }

  private static List<?> literals(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
      return List.of(opcode - Opcodes.ICONST_0);
    } else if (instruction instanceof IntInsnNode push && opcode != Opcodes.NEWARRAY) {
      return List.of(push.operand);
    } else if (instruction instanceof LdcInsnNode load) {
      return List.of(load.cst);
    } else if (instruction instanceof LookupSwitchInsnNode lookup) {
      return lookup.keys;
    } else if (instruction instanceof TableSwitchInsnNode table) {
      return IntStream.rangeClosed(table.min, table.max).boxed().toList();
    }
    return List.of();
  }
}
