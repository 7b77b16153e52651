package dev.evenstep.core.secrecy;

import dev.evenstep.core.api.Note;
import dev.evenstep.core.api.Rule;
import dev.evenstep.core.heap.Heap;
import dev.evenstep.core.heap.HeapObject;
import dev.evenstep.core.heap.Nullness;
import dev.evenstep.core.heap.Value;
import dev.evenstep.core.heap.Why;
import dev.evenstep.core.ir.ClassSymbol;
import dev.evenstep.core.ir.Expr;
import dev.evenstep.core.ir.Flag;
import dev.evenstep.core.ir.Local;
import dev.evenstep.core.ir.MethodSymbol;
import dev.evenstep.core.ir.Site;
import dev.evenstep.core.ir.Type;
import dev.evenstep.core.models.Model;
import dev.evenstep.core.models.Models;
import dev.evenstep.core.models.Situation;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Calls whose code is not in the sources: modelled, trusted, or unknown. */
final class LibraryFlow {
  private static final List<String> ACCIDENTS =
      List.of("IndexOutOfBoundsException", "NullPointerException", "ArithmeticException");

  private final Run run;

  LibraryFlow(Run run) {
    this.run = run;
  }

  /** The operands start with the receiver, unless the method is static or a constructor. */
  Value call(Expr.Call call, List<Value> operands) {
    List<Expr> sources = Situation.operands(call);
    Map<Expr, Why> secrets = new IdentityHashMap<>();
    Why choice = null;
    for (int i = 0; i < operands.size(); i++) {
      Value operand = operands.get(i);
      boolean isChoice = operand.isSecret() && !sources.get(i).type().isPrimitive();
      choice = isChoice ? Why.either(choice, operand.secret()) : choice;
      Why why =
          run.heap.deepSecret(isChoice ? operand.withSecrecy(null, operand.marked()) : operand);
      if (why != null) {
        secrets.put(sources.get(i), why);
        run.note(sources.get(i).site(), Trait.REACHES_SECRET, true);
      }
    }
    Why secret = sources.stream().map(secrets::get).reduce(null, Why::either);
    Why masked = run.maskAt(call.site(), choice);
    boolean dead = choice != null || run.runsDead();
    boolean overwrites =
        Models.of(call).stream()
            .anyMatch(
                m ->
                    IntStream.range(0, operands.size())
                        .anyMatch(i -> m.changes(i) && !run.control.isFresh(operands.get(i))));
    // The call is made for each candidate of a choice, and must count only for the chosen one.
    overwrites |= choice != null;
    run.note(call.site(), Trait.OVERWRITES, overwrites);
    Predicate<Expr> isSecret = expr -> secrets.containsKey(expr) || run.isSecret(expr);
    Situation situation = new Situation(call, isSecret, dead, overwrites);
    Model model = call.method().is(Flag.TRUSTED) ? null : situation.model();
    boolean floating =
        sources.stream().anyMatch(e -> e.type().isFloating() && secrets.containsKey(e));
    String subject = floating ? call.site().quoted() : name(call);
    if (model == null) {
      boolean trusted = isTrusted(call, secrets.keySet());
      if (secret != null && !trusted && !situation.takesSecrets(true)) {
        run.complain(
            floating ? Complaint.FLOAT_CALL : Complaint.UNKNOWN_CALL, call.site(), subject, secret);
      } else if (dead) {
        run.complain(Complaint.EFFECT, call.site(), masked);
      }
      return opaque(call, operands, Why.either(secret, choice), trusted);
    }
    if (!situation.takesSecrets(false)) {
      run.complain(
          floating ? Complaint.FLOAT : Complaint.UNEVEN_CALL, call.site(), subject, secret);
    }
    report(call, model, secret, choice);
    Why decides = overwrites || model.replacement() != null ? masked : null;
    Value result = new ModelEffects(run, call, model, operands).apply(decides);
    boolean guarded = masked != null && !model.has("total");
    return run.calls.chosen(call, guarded ? result.orDefault(call.type()) : result, choice);
  }

  /** A library superclass's constructor, which is given an object of the sources. */
  void construct(Expr.Call call, Value object, List<Value> arguments) {
    boolean known = !Models.of(call).isEmpty();
    Value part = call(call, arguments);
    if (!known) {
      run.heap.escape(object);
    }
    if (!arguments.isEmpty()) {
      run.heap.store(object, Heap.CONTENTS, part, call.method().owner().rawType());
    }
  }

  /** The part of a virtual call that an override outside the sources may take. */
  Value callOutside(Expr.Call call, List<Value> operands, @Nullable Why secret) {
    if (operands.get(0).isSecret() || run.runsDead()) {
      run.complain(
          Complaint.OVERRIDABLE,
          call.site(),
          Why.either(operands.get(0).secret(), run.condition()));
    }
    List<Local> parameters = call.method().parameters();
    Why unmarked =
        parameters.stream()
            .filter(p -> !p.is(Flag.SECRET))
            .map(p -> run.heap.deepSecret(operands.get(p.index() + 1)))
            .reduce(null, Why::either);
    if (unmarked != null && call.method().is(Flag.ABSTRACT)) {
      run.complain(Complaint.OPEN_CALL, call.site(), name(call), unmarked);
    } else if (secret != null) {
      run.remark(
          Note.Kind.LEAVES_UNMARKED,
          call.site(),
          "an override of " + name(call) + " outside these sources would be given a secret");
    }
    return opaque(call, operands, call.method().is(Flag.ABSTRACT) ? secret : null, false);
  }

  Value unresolved(Expr.Unresolved expr, List<Value> operands) {
    boolean touched = operands.stream().anyMatch(operand -> run.heap.deepSecret(operand) != null);
    if (touched || run.condition() != null || run.analysis.roots.mayNameSecret(expr.name())) {
      throw Run.unresolved(expr.site(), expr.name());
    }
    return exchange(expr.site(), expr.type(), operands);
  }

  /** An item of something that is iterated by its own {@code iterator()}. */
  Value iterate(Expr source, Value items, Type type) {
    ClassSymbol symbol = source.type().classSymbol();
    ClassSymbol collection = run.analysis.program.library("java.util.Collection");
    if (symbol == null
        || !symbol.isSubclassOf(collection)
        || items.objects().stream().anyMatch(HeapObject::isOfSourceClass)) {
      Why secret = run.heap.deepSecret(items);
      if (secret != null
          && (symbol == null || items.objects().stream().anyMatch(HeapObject::isOfSourceClass))) {
        run.complain(
            Complaint.UNKNOWN_CALL,
            source.site(),
            "the iterator of " + source.site().quoted(),
            secret);
      }
      run.refuseIfDead(Complaint.EFFECT, source.site());
      run.heap.escape(items);
    }
    return run.heap.load(items, Heap.CONTENTS, type);
  }

  private void report(Expr.Call call, Model model, @Nullable Why secret, @Nullable Why choice) {
    if (model.has("publishes")) {
      run.declassification.requirePublicCondition(call.site(), choice);
      run.remark(
          Note.Kind.DECLASSIFIED,
          call.site(),
          "the outcome of " + call.site().quoted() + " is published");
    } else if (model.has("sized") && secret != null) {
      run.remark(
          Note.Kind.DECLASSIFIED,
          call.site(),
          "the length of " + call.site().quoted() + " is public");
    }
    if (model.has("trusted") && secret != null) {
      run.remark(Note.Kind.TRUSTED, call.site(), name(call) + " is taken to be constant time");
    }
    if (!model.has("total")) {
      // A replacement can throw on a secret only if that is a position or a divisor.
      boolean positional = model.has("live") && call.arguments().stream().anyMatch(run::isSecret);
      for (String exception : model.has("fails") ? List.of("RuntimeException") : ACCIDENTS) {
        run.exceptions.accident(
            call.site(), exception, Why.either(choice, positional ? secret : null));
      }
    }
  }

  /** A dependency's own marks say that it expects secrets there, and has been checked for them. */
  private static boolean isTrusted(Expr.Call call, Set<Expr> secrets) {
    MethodSymbol method = call.method();
    boolean marked =
        method.is(Flag.SECRET)
            || method.is(Flag.DECLASSIFIED)
            || method.parameters().stream().anyMatch(p -> p.is(Flag.SECRET))
            || (secrets.contains(call.receiver())
                && method.owner().fields().stream().anyMatch(f -> f.is(Flag.SECRET)));
    return method.is(Flag.TRUSTED)
        || (marked
            && !method.is(Flag.UNVOUCHED)
            && method.parameters().stream()
                .allMatch(
                    p -> p.is(Flag.SECRET) || !secrets.contains(call.arguments().get(p.index()))));
  }

  /** Code that cannot be seen may keep, link and return anything that it is given. */
  private Value opaque(
      Expr.Call call, List<Value> operands, @Nullable Why secret, boolean trusted) {
    MethodSymbol method = call.method();
    Site site = call.site();
    run.instance.hasOutsideEffect = true;
    Value result = exchange(site, call.type(), operands);
    if (call.callee().dispatch() == Expr.Dispatch.NEW) {
      result = result.withNullness(Nullness.NEVER);
    }
    if (secret != null && trusted) {
      run.remark(Note.Kind.TRUSTED, site, name(call) + " is taken to be constant time");
    }
    Why why = secret == null ? null : secret.then(site, () -> "it passes through " + name(call));
    if (why != null && (trusted || run.analysis.marks.accepts(run.method, Rule.SECRET_CALL))) {
      int first = operands.size() - method.parameters().size();
      for (int i = 0; i < operands.size(); i++) {
        if (i < first || !method.parameters().get(i - first).is(Flag.DECLASSIFIED)) {
          ModelEffects.write(run, site, operands.get(i), Value.NONE.tainted(why));
        }
      }
    }
    if (method.is(Flag.SECRET)) {
      return Marks.applied(result, call.type(), site, method.name());
    }
    return method.is(Flag.DECLASSIFIED) && call.type().isPrimitive()
        ? result
        : result.hidden(why, call.type());
  }

  private Value exchange(Site site, Type type, List<Value> operands) {
    Value result = run.heap.unknown(site, type);
    Value mutable = Value.NONE;
    for (Value operand : operands) {
      run.heap.escape(operand);
      run.analysis.blending.observeIdentity(operand);
      Set<HeapObject> objects = new LinkedHashSet<>(operand.objects());
      objects.removeIf(object -> object.isOfSourceClass() || Heap.isImmutable(object.type()));
      mutable = mutable.join(Value.NONE.withObjects(objects));
    }
    if (mutable.objects().isEmpty()) {
      return result;
    }
    Type anything = run.analysis.program.object();
    Set<HeapObject> holders = new LinkedHashSet<>(result.objects());
    holders.addAll(operands.get(0).objects());
    holders.removeIf(
        o ->
            o.type() instanceof Type.Array
                || o.isOfSourceClass()
                || Heap.isImmutable(o.type())
                || o.isStatic());
    Value kept = Value.NONE.withObjects(holders);
    Value held = run.heap.load(kept, Heap.CONTENTS, anything);
    Set<HeapObject> aliases = new LinkedHashSet<>(mutable.join(held).objects());
    aliases.removeIf(object -> !mayBe(object, type));
    if (mutable.objects().stream().anyMatch(object -> !holders.contains(object))) {
      run.heap.store(kept, Heap.CONTENTS, mutable, anything);
    }
    return result.join(Value.NONE.withObjects(aliases));
  }

  private static boolean mayBe(HeapObject object, Type type) {
    if (object.type() instanceof Type.Array || type instanceof Type.Array) {
      return object.type().equals(type.erasure())
          || type.is("java.lang.Object")
          || type instanceof Type.Unresolved;
    }
    ClassSymbol actual = object.type().classSymbol();
    ClassSymbol wanted = type.classSymbol();
    return actual != null && wanted != null && actual.isSubclassOf(wanted);
  }

  private static String name(Expr.Call call) {
    MethodSymbol method = call.method();
    boolean creates = method.kind() == MethodSymbol.Kind.CONSTRUCTOR;
    return "`"
        + (creates
            ? "new " + method.sourceName()
            : method.owner().simpleName() + "." + method.name())
        + "`";
  }
}
