package dev.evenstep.core.secrecy;

import dev.evenstep.core.frontend.References;
import dev.evenstep.core.heap.Heap;
import dev.evenstep.core.heap.Signal;
import dev.evenstep.core.heap.Value;
import dev.evenstep.core.ir.ClassSymbol;
import dev.evenstep.core.ir.FieldSymbol;
import dev.evenstep.core.ir.Flag;
import dev.evenstep.core.ir.Generics;
import dev.evenstep.core.ir.MethodSymbol;
import dev.evenstep.core.ir.Trees;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides which methods are analysed as if called from outside, so that cost follows what the
 * secrets touch: those with marks, then the users of each field and the callers of each method that
 * a secret turns out to come from.
 */
final class Roots {
  private final Analysis analysis;
  private final References references;
  private final Map<MethodSymbol, Instance> instances = new LinkedHashMap<>();
  private final Set<MethodSymbol> demanded = new HashSet<>();
  private final Deque<MethodSymbol> waiting = new ArrayDeque<>();
  private final Set<FieldSymbol> secretFields = new HashSet<>();
  private final Map<String, Set<MethodSymbol>> givers = new HashMap<>();
  private final Map<String, Signal> names = new HashMap<>();
  private final Set<String> secretNames = new HashSet<>();

  Roots(Analysis analysis) {
    this.analysis = analysis;
    this.references = analysis.program.references();
  }

  Collection<Instance> all() {
    return instances.values();
  }

  @Nullable Instance of(MethodSymbol method) {
    return instances.get(method);
  }

  /** Whether code outside the sources can run a method. */
  static boolean isEntry(MethodSymbol method) {
    return method.isInitializer()
        || (!method.isLambda() && !method.is(Flag.PRIVATE) && method.owner().isNameable())
        || Generics.overridden(method).stream().anyMatch(other -> other.owner().isNameable());
  }

  /** Sees to it that every way in which a method can be called is analysed. */
  void demand(MethodSymbol method) {
    if (demanded.add(method)) {
      waiting.add(method);
    }
  }

  /** A marked method is analysed even if nothing calls it. */
  void demandMarked(MethodSymbol method) {
    demand(method);
    if (method.hasBody()
        && !isEntry(method)
        && references.callersOf(method).stream().allMatch(method::equals)) {
      start(method);
    }
  }

  void markedField(FieldSymbol field) {
    secretField(field).forEach(this::demandMarked);
  }

  /** A method through which its callers come by a secret. */
  void giver(MethodSymbol method) {
    if (givers.computeIfAbsent(method.name(), name -> new LinkedHashSet<>()).add(method)) {
      announce(method.name());
      references.callersOf(method).forEach(this::demand);
    }
  }

  Set<MethodSymbol> givingOutSecrets(String name) {
    mayNameSecret(name);
    return givers.getOrDefault(name, Set.of());
  }

  /** Whether a name that did not resolve could be that of a member that gives out a secret. */
  boolean mayNameSecret(String name) {
    analysis.heap.watch(names.computeIfAbsent(name, key -> new Signal()));
    return secretNames.contains(name);
  }

  boolean findWriters(FieldSymbol field) {
    if (!field.owner().hasSource() || !(field.is(Flag.PRIVATE) || field.is(Flag.FINAL))) {
      return false;
    }
    references.writersOf(field).forEach(this::demand);
    return true;
  }

  /** Starts what has been demanded, and demands what the last round of analysis calls for. */
  void advance() {
    analysis.heap.secretSharedFields().forEach(this::secretField);
    for (Instance root : List.copyOf(instances.values())) {
      analysis.heap.escape(root.result);
      if (!outlets(root).isEmpty()) {
        giver(root.method);
      }
    }
    for (MethodSymbol method = waiting.poll(); method != null; method = waiting.poll()) {
      if (isEntry(method)) {
        start(method);
      } else if (!method.isLambda()) {
        references.callersOf(method).forEach(this::demand);
        inheritedEntry(method);
      }
      for (ClassSymbol type = method.owner(); type != null; type = type.outer()) {
        Stream.ofNullable(type.is(Flag.LOCAL) ? references.declaringMethod(type) : null)
            .forEach(this::demand);
      }
    }
  }

  /**
   * Where a secret leaves a root: its parameters that one is written to, and itself for its result.
   */
  static List<Object> outlets(Instance root) {
    List<Object> outlets = new ArrayList<>();
    if (Heap.carriesSecret(root.result)) {
      outlets.add(root.method);
    }
    root.method.parameters().stream()
        .filter(p -> Heap.carriesSecret(root.inputs[p.index() + 1]))
        .forEach(outlets::add);
    return outlets;
  }

  /** A class that can be named may inherit a method from one that cannot. */
  private void inheritedEntry(MethodSymbol method) {
    boolean inheritable = !method.is(Flag.PRIVATE) && method.kind() == MethodSymbol.Kind.METHOD;
    if (inheritable
        && references.subclassesOf(method.owner()).stream().anyMatch(ClassSymbol::isNameable)) {
      start(method);
    }
  }

  private List<MethodSymbol> secretField(FieldSymbol field) {
    if (!secretFields.add(field)) {
      return List.of();
    }
    announce(field.name());
    references.usersOf(field).forEach(this::demand);
    if (field.owner().is(Flag.RECORD) && !field.is(Flag.STATIC)) {
      // A record's own toString, equals and hashCode read its fields, and have no source.
      references.naming(field.owner()).forEach(this::demand);
    }
    return references.usersOf(field);
  }

  private void announce(String name) {
    secretNames.add(name);
    Stream.ofNullable(names.get(name)).forEach(Signal::fire);
  }

  private void start(MethodSymbol method) {
    if (method.hasBody() && !method.is(Flag.TRUSTED) && !instances.containsKey(method)) {
      Heap heap = analysis.heap;
      Value self =
          method.is(Flag.STATIC) ? Value.NONE : heap.unknown(method, method.owner().rawType());
      List<Value> inputs =
          Trees.prepend(
              self, method.parameters().stream().map(p -> heap.unknown(method, p.type())).toList());
      instances.put(method, analysis.instances.root(method, inputs));
    }
  }
}
