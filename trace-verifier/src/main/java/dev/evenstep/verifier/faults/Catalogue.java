package dev.evenstep.verifier.faults;

import dev.evenstep.core.api.BadInputException;
import dev.evenstep.verifier.trace.ClassFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;

/** The blocks and targets of a program's classes, numbered in the order in which they load. */
final class Catalogue {
  /** These check bounds for native loops, so a fault in them could overwrite this JVM's memory. */
  private static final Pattern NATIVE_GATES =
      Pattern.compile("evenstep\\.fp\\.(FpArrays|Span|Kernel|Library)(\\$.*)?");

  private final ClassFiles files;
  private final Map<String, List<Block>> byClass = new HashMap<>();
  private final List<Block> blocks = new ArrayList<>();
  private int targets;

  Catalogue(ClassFiles files) {
    this.files = files;
  }

  boolean has(String type) {
    return byClass.containsKey(type) || files.find(type) != null;
  }

  /** A fresh tree of a class, to which the positions in its blocks refer. */
  ClassNode read(String type) {
    ClassNode node = new ClassNode();
    new ClassReader(Objects.requireNonNull(files.find(type))).accept(node, 0);
    return node;
  }

  Block block(int id) {
    return blocks.get(id);
  }

  List<Block> blocksOf(String type) {
    return byClass.computeIfAbsent(type, this::number);
  }

  private List<Block> number(String type) {
    int first = blocks.size();
    ClassNode node = read(type);
    for (int method = 0; method < node.methods.size(); method++) {
      try {
        number(type, node, method);
      } catch (AnalyzerException e) {
        throw new BadInputException(
            "cannot follow the bytecode of " + type + ": " + e.getMessage());
      }
    }
    return List.copyOf(blocks.subList(first, blocks.size()));
  }

  private void number(String type, ClassNode node, int position) throws AnalyzerException {
    MethodNode method = node.methods.get(position);
    Frame<BasicValue>[] frames = new Analyzer<>(new BasicInterpreter()).analyze(node.name, method);
    Set<LabelNode> destinations = destinations(method);
    boolean spared = NATIVE_GATES.matcher(type).matches();
    List<Target> inBlock = new ArrayList<>();
    int start = 0;
    int steps = 0;
    for (int i = 0; i < frames.length; i++) {
      AbstractInsnNode instruction = method.instructions.get(i);
      if (instruction.getOpcode() >= 0 && frames[i] != null) {
        start = steps++ == 0 ? i : start;
        Target target =
            new Target(targets++, type, position, i, StackEffect.of(instruction, frames[i]));
        if (!spared && !target.primitives().isEmpty()) {
          inBlock.add(target);
        }
      }
      boolean ends =
          instruction instanceof JumpInsnNode
              || (instruction instanceof LabelNode label && destinations.contains(label))
              || i == frames.length - 1;
      if (ends && steps > 0) {
        blocks.add(new Block(blocks.size(), position, start, steps, List.copyOf(inBlock)));
        inBlock.clear();
        steps = 0;
      }
    }
  }

  private static Set<LabelNode> destinations(MethodNode method) {
    Set<LabelNode> labels = new HashSet<>();
    method.tryCatchBlocks.forEach(attempt -> labels.add(attempt.handler));
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof JumpInsnNode jump) {
        labels.add(jump.label);
      } else if (instruction instanceof TableSwitchInsnNode table) {
        labels.add(table.dflt);
        labels.addAll(table.labels);
      } else if (instruction instanceof LookupSwitchInsnNode lookUp) {
        labels.add(lookUp.dflt);
        labels.addAll(lookUp.labels);
      }
    }
    return labels;
  }
}
