package dev.evenstep.harness;

import dev.evenstep.core.api.Mark;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * What is marked secret. Reflection cannot tell, because {@code @Secret} stays in the class file.
 *
 * @param parameters the positions of each member's secret parameters, if it has any
 * @param fields each as {@code a.B$C#name}
 */
public record Secrets(Map<Member, Set<Integer>> parameters, Set<String> fields)
    implements Serializable {
  static Secrets in(Collection<ClassNode> classes, List<Mark> marks) {
    Secrets secrets = new Secrets(new HashMap<>(), new HashSet<>());
    for (ClassNode node : classes) {
      String type = Type.getObjectType(node.name).getClassName();
      List<Mark> own =
          marks.stream()
              .filter(mark -> mark.kind() == Mark.Kind.SECRET)
              .filter(mark -> mark.type().replace('$', '.').equals(type.replace('$', '.')))
              .toList();
      for (FieldNode field : node.fields) {
        if (annotated(field.invisibleAnnotations) || marked(own, field.name, null)) {
          secrets.fields.add(type + "#" + field.name);
        }
      }
      for (MethodNode method : node.methods) {
        Set<Integer> positions = secretParameters(method, own);
        if (!positions.isEmpty()) {
          secrets.parameters.put(new Member(type, method.name, method.desc), positions);
        }
      }
    }
    return secrets;
  }

  /** Positions count from 0, and leave out the receiver. */
  public boolean isSecret(Member member, int position) {
    return parameters.getOrDefault(member, Set.of()).contains(position);
  }

  public boolean isSecret(Field field) {
    return fields.contains(field.getDeclaringClass().getName() + "#" + field.getName());
  }

  /** Whether a field is marked, or its class is constructed from a secret. */
  boolean mayBeIn(String type, String field) {
    return fields.contains(type + "#" + field)
        || parameters.keySet().stream()
            .anyMatch(member -> member.type().equals(type) && member.name().equals("<init>"));
  }

  private static Set<Integer> secretParameters(MethodNode method, List<Mark> marks) {
    Set<Integer> positions = new HashSet<>();
    int count = Type.getArgumentCount(method.desc);
    // An inner class's constructor takes its outer object first, and annotations skip that.
    int implicit = count - method.invisibleAnnotableParameterCount;
    for (int i = 0; i < count; i++) {
      boolean annotated =
          method.invisibleParameterAnnotations != null
              && i >= implicit
              && annotated(method.invisibleParameterAnnotations[i - implicit]);
      if (annotated
          || (method.parameters != null
              && marked(marks, method.name, method.parameters.get(i).name))) {
        positions.add(i);
      }
    }
    return positions;
  }

  private static boolean annotated(@Nullable List<AnnotationNode> annotations) {
    return annotations != null
        && annotations.stream().anyMatch(annotation -> annotation.desc.equals("Levenstep/Secret;"));
  }

  private static boolean marked(List<Mark> marks, String member, @Nullable String parameter) {
    return marks.stream()
        .anyMatch(m -> member.equals(m.member()) && Objects.equals(parameter, m.parameter()));
  }
}
