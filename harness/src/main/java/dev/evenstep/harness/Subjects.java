package dev.evenstep.harness;

import dev.evenstep.core.api.BadInputException;
import dev.evenstep.core.api.Mark;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds the methods to run in a program as it was written.
 *
 * <p>A name is {@code Type#method}, or {@code Type#method(int,byte[])} for one of several
 * overloads. The type needs only as much of its package as makes it unique.
 */
public final class Subjects {
  private static final Pattern NAME = Pattern.compile("([^#()]+)#([^#()]+)(?:\\((.*)\\))?");
  private static final String INPUTS = "(Ljava/util/Random;Ljava/util/Random;)[Ljava/lang/Object;";
  private static final int BODILESS = Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE;

  private final Map<String, ClassNode> classes = new LinkedHashMap<>();
  private final Secrets secrets;

  public Subjects(Program original, List<Mark> marks) {
    original
        .classes()
        .forEach(
            (name, file) -> {
              ClassNode node = new ClassNode();
              new ClassReader(file).accept(node, ClassReader.SKIP_FRAMES);
              classes.put(name, node);
            });
    secrets = Secrets.in(classes.values(), marks);
  }

  /** What the options ask for: the named entry, or else every method that is given a secret. */
  public List<Subject> chosen(@Nullable String entry, @Nullable String inputs) {
    if (entry != null || inputs != null) {
      return List.of(only(entry, inputs));
    }
    return defaultEntries().stream().map(method -> subject(method, null)).toList();
  }

  /** The named entry, or else the one method that is given a secret. */
  public Subject only(@Nullable String entry, @Nullable String inputs) {
    if (entry != null) {
      return named(entry, inputs);
    }
    List<Member> entries = defaultEntries();
    if (entries.size() > 1) {
      throw new BadInputException(
          "several methods are given a secret, so name the entry"
              + choices(entries.stream().map(Member::signature).toList()));
    }
    return subject(entries.get(0), inputs == null ? null : inputsMethod(inputs));
  }

  /** The named entry, on arguments from the named method or else from their types. */
  public Subject named(String entry, @Nullable String inputs) {
    return subject(find(entry), inputs == null ? null : inputsMethod(inputs));
  }

  /**
   * Those with a secret parameter; failing that, those that outside code can make read a secret.
   */
  private List<Member> defaultEntries() {
    List<Member> entries = allMethods(method -> true, secrets.parameters()::containsKey);
    if (entries.isEmpty()) {
      int closed = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC;
      entries = allMethods(method -> (method.access & closed) == 0, this::readsSecretField);
    }
    if (entries.isEmpty()) {
      throw new BadInputException(
          "no method has a secret parameter or reads a secret field; mark one, or name the entry");
    }
    return entries;
  }

  private List<Member> allMethods(Predicate<MethodNode> declared, Predicate<Member> wanted) {
    return classes.keySet().stream()
        .flatMap(type -> methods(type, declared))
        .filter(wanted)
        .toList();
  }

  private boolean readsSecretField(Member entry) {
    return Reached.from(entry, classes).stream()
        .flatMap(method -> Arrays.stream(method.instructions.toArray()))
        .anyMatch(
            instruction ->
                instruction instanceof FieldInsnNode read
                    && read.getOpcode() == Opcodes.GETFIELD
                    && Type.getObjectType(read.owner).getClassName().equals(entry.type())
                    && secrets.mayBeIn(entry.type(), read.name));
  }

  private Subject subject(Member entry, @Nullable Member inputs) {
    return new Subject(entry, inputs, secrets, Constants.reachedFrom(entry, classes));
  }

  private Member inputsMethod(String name) {
    Member member = find(name.contains("(") ? name : name + "(Random,Random)");
    Predicate<MethodNode> fits = m -> m.desc.equals(INPUTS) && (m.access & Opcodes.ACC_STATIC) != 0;
    if (methods(member.type(), fits).noneMatch(member::equals)) {
      throw new BadInputException(
          "%s must be `static Object[] %s(Random pub, Random sec)`"
              .formatted(member, member.name()));
    }
    return member;
  }

  private Member find(String name) {
    Matcher parts = NAME.matcher(name.replace(" ", ""));
    if (!parts.matches()) {
      throw new BadInputException(name + " is not of the form Type#method");
    }
    String type = type(parts.group(1));
    List<Member> named = methods(type, method -> method.name.equals(parts.group(2))).toList();
    List<Member> found =
        named.stream()
            .filter(
                member -> parts.group(3) == null || member.parameterList().equals(parts.group(3)))
            .toList();
    if (found.size() == 1) {
      return found.get(0);
    }
    Stream<Member> offered = named.isEmpty() ? methods(type, method -> true) : named.stream();
    throw new BadInputException(
        (found.isEmpty() ? "there is no method " + name : name + " is overloaded")
            + choices(offered.map(Member::signature).toList()));
  }

  private String type(String written) {
    String dotted = written.replace('$', '.');
    List<String> found =
        classes.keySet().stream()
            .filter(type -> ("." + type.replace('$', '.')).endsWith("." + dotted))
            .toList();
    List<String> exact = found.stream().filter(type -> type.length() == dotted.length()).toList();
    if (found.size() == 1 || exact.size() == 1) {
      return (exact.isEmpty() ? found : exact).get(0);
    }
    throw new BadInputException(
        found.isEmpty()
            ? "there is no class " + written + " in the sources"
            : written + " is ambiguous" + choices(found));
  }

  private Stream<Member> methods(String type, Predicate<MethodNode> wanted) {
    return classes.getOrDefault(type, new ClassNode()).methods.stream()
        .filter(method -> (method.access & (BODILESS | Opcodes.ACC_SYNTHETIC)) == 0)
        .filter(method -> !method.name.startsWith("<"))
        .filter(wanted)
        .map(method -> new Member(type, method.name, method.desc));
  }

  private static String choices(List<String> names) {
    return names.isEmpty()
        ? ""
        : names.stream().limit(12).collect(Collectors.joining(", ", "; choose from ", ""));
  }
}
