package dev.evenstep.core.ir;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A class from the sources or the class path. Its members are loaded when first asked for. */
public abstract class ClassSymbol {
  private final String name;
  private final Set<Flag> flags;
  private final boolean box;
  private @Nullable Set<ClassSymbol> ancestors;

  protected ClassSymbol(String name, Set<Flag> flags) {
    this.name = name;
    this.flags = flags;
    this.box =
        name.startsWith("java.lang.")
            && Stream.of(Primitive.values()).anyMatch(p -> p.boxName().equals(name));
  }

  /** The canonical name, such as {@code java.util.Map.Entry}. */
  public final String name() {
    return name;
  }

  public final String simpleName() {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  public final Set<Flag> flags() {
    return flags;
  }

  public final boolean is(Flag flag) {
    return flags.contains(flag);
  }

  public abstract String packageName();

  public abstract @Nullable ClassSymbol outer();

  public abstract List<Type.Variable> typeParameters();

  /** The superclass, then the interfaces. */
  public abstract List<Type> supertypes();

  public abstract List<FieldSymbol> fields();

  /** Methods, constructors and initialisers, in source order. */
  public abstract List<MethodSymbol> methods();

  public abstract @Nullable ClassSymbol memberClass(String simpleName);

  /** The declaration, or null if the class has no source. */
  public abstract @Nullable Site site();

  /** The locals of enclosing methods that this class uses. */
  public Set<Local> captures() {
    return Set.of();
  }

  /** Whether this is the class that a primitive is boxed in. */
  public final boolean isBox() {
    return box;
  }

  public final boolean hasSource() {
    return site() != null;
  }

  public final Type.Declared rawType() {
    return new Type.Declared(this, List.of());
  }

  public final Type.Declared ownType() {
    return new Type.Declared(this, List.copyOf(typeParameters()));
  }

  public final ClassSymbol outermost() {
    ClassSymbol outer = outer();
    return outer == null ? this : outer.outermost();
  }

  /** This class, its superclasses from nearest to farthest, and then their interfaces. */
  public final Set<ClassSymbol> ancestors() {
    if (ancestors == null) {
      Set<ClassSymbol> all = new LinkedHashSet<>(List.of(this));
      ancestors = all; // Ends the walk if a broken program inherits from itself.
      for (Type supertype : supertypes()) {
        if (supertype instanceof Type.Declared declared) {
          all.addAll(List.copyOf(declared.symbol().ancestors()));
        }
      }
    }
    return ancestors;
  }

  /** Its own and those of its ancestors, all of which its first use may run. */
  public final List<MethodSymbol> staticInitialisers() {
    return ancestors().stream()
        .flatMap(type -> type.methods().stream())
        .filter(method -> method.isInitializer() && method.is(Flag.STATIC))
        .toList();
  }

  public final boolean isSubclassOf(ClassSymbol other) {
    return ancestors().contains(other);
  }

  public final @Nullable FieldSymbol findField(String fieldName) {
    for (ClassSymbol type : ancestors()) {
      for (FieldSymbol field : type.fields()) {
        boolean visible = type == this || !field.is(Flag.PRIVATE);
        if (visible && field.name().equals(fieldName)) {
          return field;
        }
      }
    }
    return null;
  }

  /** Whether code outside the sources can name this class. */
  public final boolean isNameable() {
    ClassSymbol outer = outer();
    return !is(Flag.PRIVATE) && !is(Flag.LOCAL) && (outer == null || outer.isNameable());
  }

  @Override
  public final String toString() {
    return name;
  }
}
