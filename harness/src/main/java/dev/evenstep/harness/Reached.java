package dev.evenstep.harness;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The methods of a program that an entry may call, itself and all their overloads included. */
final class Reached {
  private Reached() {}

  static Set<MethodNode> from(Member entry, Map<String, ClassNode> classes) {
    Set<MethodNode> reached = new HashSet<>();
    Deque<Member> pending = new ArrayDeque<>(List.of(entry));
    while (!pending.isEmpty()) {
      Member member = pending.pop();
      for (MethodNode method : classes.getOrDefault(member.type(), new ClassNode()).methods) {
        boolean called =
            method.name.equals(member.name())
                || method.name.startsWith("lambda$" + member.name() + "$");
        if (called && reached.add(method)) {
          for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof MethodInsnNode call) {
              String owner = Type.getObjectType(call.owner).getClassName();
              pending.push(new Member(owner, call.name, call.desc));
            }
          }
        }
      }
    }
    return reached;
  }
}
