package dev.evenstep.core.secrecy;

import dev.evenstep.core.api.BadInputException;
import dev.evenstep.core.api.Mark;
import dev.evenstep.core.api.Rule;
import dev.evenstep.core.frontend.Program;
import dev.evenstep.core.heap.Value;
import dev.evenstep.core.heap.Why;
import dev.evenstep.core.ir.ClassSymbol;
import dev.evenstep.core.ir.FieldSymbol;
import dev.evenstep.core.ir.Flag;
import dev.evenstep.core.ir.Generics;
import dev.evenstep.core.ir.Local;
import dev.evenstep.core.ir.MethodSymbol;
import dev.evenstep.core.ir.Site;
import dev.evenstep.core.ir.Trees;
import dev.evenstep.core.ir.Type;
import dev.evenstep.core.ranges.Range;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The marks of the annotations and of the marks file, resolved against the program. */
public final class Marks {
  private final Program program;
  private final Set<MethodSymbol> methods = new LinkedHashSet<>();
  private final Set<FieldSymbol> fields = new LinkedHashSet<>();
  private final Map<String, Integer> bounds = new HashMap<>();
  private final Map<List<Object>, Mark> accepts = new LinkedHashMap<>();

  Marks(Program program, List<Mark> marks) {
    this.program = program;
    marks.forEach(this::resolve);
    for (ClassSymbol type :
        Trees.concat(program.references().annotatedClasses(), program.markedDependencies())) {
      type.fields().stream().filter(field -> field.is(Flag.SECRET)).forEach(fields::add);
      type.methods().stream().filter(Marks::isMarked).forEach(methods::add);
      methods.addAll(program.references().withSecretLocals(type));
    }
    List.copyOf(methods).forEach(this::passToOverrides);
  }

  /** A value as a mark leaves it. Its range is forgotten, lest the code be fitted to a secret. */
  static Value applied(Value value, Type type, Site at, String name) {
    if (type.isPrimitive() ? value.isSecret() : value.marked() != null) {
      return value;
    }
    Value hidden = value.hidden(Why.origin(at, "`" + name + "` is marked secret"), type);
    return type.isPrimitive() ? hidden.withRange(Range.of(type)) : hidden;
  }

  Set<MethodSymbol> methods() {
    return methods;
  }

  Set<FieldSymbol> fields() {
    return fields;
  }

  public @Nullable Integer bound(MethodSymbol method) {
    return bounds.get(nameOf(method));
  }

  public boolean accepts(MethodSymbol method, Rule rule) {
    return accepting(method, rule) != null;
  }

  @Nullable Mark accepting(MethodSymbol method, Rule rule) {
    return accepts.isEmpty() ? null : accepts.get(List.of(nameOf(method), rule));
  }

  Collection<Mark> acceptances() {
    return accepts.values();
  }

  /** Whether the user has accepted that this method's control flow follows its secrets. */
  public boolean keepsBranches(MethodSymbol method) {
    return accepts(method, Rule.SECRET_BRANCH) || accepts(method, Rule.SECRET_LOOP);
  }

  /** A twin goes by the name of the method that its comment says it copies. */
  private static String nameOf(MethodSymbol method) {
    String stem = method.name().replaceFirst("(Masked|Secret)\\d*$", "");
    if (stem.equals(method.name()) || !method.hasBody() || method.isLambda()) {
      return method.toString();
    }
    Site whole = method.text().whole();
    String before = whole.file().text().substring(0, whole.start()).stripTrailing();
    boolean isTwin =
        before.endsWith("*/")
            && before.startsWith("/** {@code " + stem + "} ", before.lastIndexOf("/**"));
    return isTwin ? method.owner().name() + "#" + stem : method.toString();
  }

  private static boolean isMarked(MethodSymbol method) {
    return method.is(Flag.SECRET) || method.parameters().stream().anyMatch(p -> p.is(Flag.SECRET));
  }

  private void passToOverrides(MethodSymbol method) {
    if (method.isOverridable() && isMarked(method)) {
      for (ClassSymbol subclass : program.references().subclassesOf(method.owner())) {
        MethodSymbol override = Generics.implementation(method, subclass);
        if (isStrangerTo(method, override)) {
          method.flags().add(Flag.UNVOUCHED);
          override.flags().add(Flag.UNVOUCHED);
        }
        if (method.is(Flag.SECRET)) {
          override.flags().add(Flag.SECRET);
        }
        method.parameters().stream()
            .filter(p -> p.is(Flag.SECRET))
            .forEach(p -> override.parameters().get(p.index()).flags().add(Flag.SECRET));
        methods.add(override);
      }
    }
  }

  /** A class may inherit from a library the method that implements one of its interfaces. */
  private static boolean isStrangerTo(MethodSymbol marked, MethodSymbol implementation) {
    return !implementation.owner().hasSource()
        && !implementation.owner().isSubclassOf(marked.owner())
        && (implementation.is(Flag.UNVOUCHED) || !isMarked(implementation));
  }

  private void resolve(Mark mark) {
    ClassSymbol type = program.canonical(mark.type().replace('$', '.'));
    if (type == null) {
      throw new BadInputException(
          mark.at(), "there is no class " + mark.type() + " in the sources or on the class path");
    } else if (mark.kind() == Mark.Kind.CLOSED) {
      type.flags().add(Flag.CLOSED);
      return;
    }
    List<MethodSymbol> named =
        named(type, Objects.requireNonNull(mark.member()), mark.kind() == Mark.Kind.TRUSTED);
    FieldSymbol field =
        mark.kind() == Mark.Kind.SECRET && mark.parameter() == null
            ? type.findField(mark.member())
            : null;
    if (field != null) {
      field.flags().add(Flag.SECRET);
      fields.add(field);
    } else if (named.isEmpty()) {
      throw new BadInputException(
          mark.at(),
          mark.type() + " has no member named " + mark.member() + " that this line can apply to");
    } else if (mark.kind() == Mark.Kind.BOUNDED) {
      bounds.put(named.get(0).toString(), mark.bound());
    } else if (mark.kind() == Mark.Kind.ACCEPT) {
      accepts.put(List.of(named.get(0).toString(), Objects.requireNonNull(mark.rule())), mark);
    } else {
      flag(mark, named, Flag.valueOf(mark.kind().name()));
    }
  }

  private static List<MethodSymbol> named(ClassSymbol type, String member, boolean inherited) {
    return (inherited ? type.ancestors() : Set.of(type))
        .stream()
            .flatMap(owner -> owner.methods().stream())
            .filter(
                m ->
                    m.kind() != MethodSymbol.Kind.INITIALIZER_BLOCK
                        && (m.name().equals(member) || m.sourceName().equals(member)))
            .toList();
  }

  private void flag(Mark mark, List<MethodSymbol> named, Flag flag) {
    String parameter = mark.parameter();
    List<MethodSymbol> marked =
        named.stream()
            .filter(m -> parameter == null || parameters(m, parameter).findAny().isPresent())
            .toList();
    if (marked.isEmpty()) {
      String hint =
          named.get(0).owner().hasSource()
              ? ""
              : "; a compiled class has no parameter names, so write arg0, arg1 and so on";
      throw new BadInputException(
          mark.at(),
          "no overload of " + named.get(0) + " has a parameter named " + parameter + hint);
    }
    for (MethodSymbol method : marked) {
      (parameter == null
              ? Stream.of(method.flags())
              : parameters(method, parameter).map(Local::flags))
          .forEach(flags -> flags.add(flag));
    }
    if (flag == Flag.SECRET) {
      methods.addAll(marked);
    }
  }

  private static Stream<Local> parameters(MethodSymbol method, String name) {
    return method.parameters().stream().filter(p -> p.name().equals(name));
  }

  /** A line of the marks file names the method, so it would not reach a copy. */
  public boolean acceptsAny(MethodSymbol method) {
    return Arrays.stream(Rule.values()).anyMatch(rule -> accepts(method, rule));
  }
}
