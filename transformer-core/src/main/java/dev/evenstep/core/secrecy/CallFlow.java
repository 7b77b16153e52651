package dev.evenstep.core.secrecy;

import dev.evenstep.core.heap.Heap;
import dev.evenstep.core.heap.HeapObject;
import dev.evenstep.core.heap.Value;
import dev.evenstep.core.heap.Why;
import dev.evenstep.core.ir.ClassSymbol;
import dev.evenstep.core.ir.Expr;
import dev.evenstep.core.ir.Flag;
import dev.evenstep.core.ir.MethodSymbol;
import dev.evenstep.core.ir.Primitive;
import dev.evenstep.core.ir.Site;
import dev.evenstep.core.ir.ThrowTemplate;
import dev.evenstep.core.ir.Trees;
import dev.evenstep.core.ir.Type;
import dev.evenstep.core.ranges.Range;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows calls into the sources, and makes objects and closures. */
final class CallFlow {
  private static final int MOST_CLONED_TARGETS = 8;

  private final Run run;

  /** Whether the call being evaluated has no text that could be changed. */
  private boolean unrewritable;

  /** Why the mask that hardened code has just handed off, for the next call, is secret. */
  private @Nullable Why handing;

  CallFlow(Run run) {
    this.run = run;
  }

  void unrewritable(Expr call) {
    unrewritable = true;
    run.expressions.eval(call);
    unrewritable = false;
  }

  Value call(Expr.Call call) {
    List<Value> operands = run.expressions.evalAll(call.operands());
    List<Value> arguments =
        operands.subList(operands.size() - call.arguments().size(), operands.size());
    MethodSymbol method = call.method();
    run.instance.calls.remove(call.site());
    run.maskAt(call.site(), null);
    if (call.isCt("declassify")) {
      return run.declassification.declassify(call, arguments.get(0));
    } else if (call.isCt("bounded")) {
      run.declassification.loopPromise(call, arguments.get(0), false);
      return arguments.get(1);
    } else if (call.isCt("doubling")) {
      run.complain(
          Complaint.UNSUPPORTED,
          call.site(),
          "Ct.doubling outside the condition of a loop",
          arguments.get(1).secret());
      return arguments.get(1);
    } else if (method.owner().name().equals("evenstep.runtime.Handoff")) {
      run.refuseIfDead(Complaint.EFFECT, call.site());
      Why mask = Why.either(handing, run.instance.handed);
      handing = arguments.isEmpty() ? null : arguments.get(0).secret();
      return Value.of(Range.of(Primitive.INT)).tainted(mask);
    } else if (call.callee().dispatch() == Expr.Dispatch.NEW) {
      return create(call, call.receiver() == null ? null : operands.get(0), arguments);
    } else if (call.receiver() == null || method.is(Flag.STATIC)) {
      mayInitialise(call.site(), method.owner());
      return direct(call, Value.NONE, arguments);
    }
    Value receiver = operands.get(0);
    boolean guarded = run.memory.follow(call.site(), call.receiver(), receiver);
    Value result =
        call.callee().dispatch() == Expr.Dispatch.VIRTUAL
            ? virtual(call, receiver, arguments)
            : direct(call, receiver, arguments);
    if (call.callee().dispatch() == Expr.Dispatch.DELEGATE
        && method.owner() != run.method.owner()) {
      initialise(call, run.method.owner(), receiver);
    }
    return chosen(call, guarded ? result.orDefault(call.type()) : result, receiver.secret());
  }

  /** Hardened code makes such an exception when it is published, and its arguments with it. */
  Value createLater(ThrowTemplate template) {
    Expr.Call call = template.creation();
    Value outer = call.receiver() == null ? null : run.expressions.eval(call.receiver());
    run.expressions.evalAll(template.holes());
    run.instance.calls.remove(call.site());
    run.maskAt(call.site(), null);
    List<Value> arguments = new ArrayList<>();
    for (Expr argument : call.arguments()) {
      Value open = run.heap.unknown(argument.site(), argument.type());
      arguments.add(
          Trees.unconverted(argument).type().isPrimitive()
              ? open
              : run.record(argument.site(), open));
    }
    return run.record(call.site(), create(call, outer, arguments));
  }

  /** The result of a call that is made once for each candidate of a choice. */
  Value chosen(Expr.Call call, Value result, @Nullable Why choice) {
    return choice == null || call.type().isPrimitive()
        ? result.tainted(choice)
        : run.analysis.blending.settle(result.tainted(choice), call.type());
  }

  Value closure(Expr.Lambda lambda) {
    MethodSymbol method = lambda.method();
    HeapObject object =
        run.heap.allocate(List.of(run.instance, lambda.site()), lambda.type(), method);
    Value closure = Value.of(object);
    if (!method.is(Flag.STATIC)) {
      run.heap.store(
          closure,
          method,
          run.memory.enclosingInstance(method.owner()).withBirth(null),
          lambda.type());
    }
    lambda
        .captures()
        .forEach(local -> run.heap.store(closure, local, run.heap.captured(local), lambda.type()));
    if (run.heap.isEscaped(object) || method.kind() == MethodSymbol.Kind.METHOD_REFERENCE) {
      List<Value> inputs =
          Trees.prepend(
              closure,
              method.parameters().stream().map(p -> run.heap.unknown(method, p.type())).toList());
      Instance anyCall =
          run.analysis.instances.enter(
              run.instance, lambda.site(), method, inputs, Context.OUTSIDE, false);
      link(lambda.site(), anyCall, true);
      if (run.heap.isEscaped(object)) {
        run.heap.escape(anyCall.result);
        run.heap.store(
            closure,
            Heap.CONTENTS,
            Value.NONE.tainted(run.heap.deepSecret(anyCall.result)),
            Primitive.INT);
      }
    }
    return closure;
  }

  /** On a dead path, using a class must not run an initialiser that has outside effects. */
  void mayInitialise(Site site, ClassSymbol type) {
    if (run.runsDead()
        && type.hasSource()
        && run.instance.chain().noneMatch(caller -> caller.method.owner().isSubclassOf(type))) {
      run.instance.initialises.put(site, type);
      type.staticInitialisers().forEach(run.analysis.roots::demand);
    }
  }

  private Value create(Expr.Call call, @Nullable Value outer, List<Value> arguments) {
    ClassSymbol created = Objects.requireNonNull(call.callee().created());
    if (!created.hasSource()) {
      return run.library.call(call, arguments);
    }
    mayInitialise(call.site(), created);
    Value object = run.memory.allocate(call.site(), created.rawType());
    for (ClassSymbol part : created.ancestors()) {
      part.captures()
          .forEach(local -> run.heap.store(object, local, run.heap.captured(local), call.type()));
      if (!part.captures().isEmpty()) {
        part.methods().stream()
            .filter(MethodSymbol::isOverridable)
            .forEach(run.analysis.roots::demand);
      }
      ClassSymbol around = part.hasSource() && !part.is(Flag.STATIC) ? part.outer() : null;
      if (around != null) {
        boolean given = outer != null && part == created;
        Stream.ofNullable(given ? null : outer).forEach(run.heap::escape);
        run.memory.keep(
            call.site(),
            object,
            part,
            outer != null && given ? outer : run.heap.unknown(part, around.rawType()),
            around.rawType());
      }
    }
    direct(call, object, arguments);
    if (call.callee().classBody() != null) {
      initialise(call, created, object);
    }
    return run.instance.calls.containsKey(call.site()) && callsRecord(call.site())
        ? object.withBirth(null)
        : object;
  }

  private boolean callsRecord(Site site) {
    return Objects.requireNonNull(run.instance.calls.get(site)).targets().values().stream()
        .anyMatch(callee -> !callee.recorded.isEmpty());
  }

  private void initialise(Expr.Call call, ClassSymbol type, Value object) {
    for (MethodSymbol method : type.methods()) {
      if (method.isInitializer() && !method.is(Flag.STATIC)) {
        invoke(call, Map.of(method, object), List.of(), true);
      }
    }
  }

  private Value direct(Expr.Call call, Value receiver, List<Value> arguments) {
    MethodSymbol method = call.method();
    if (method.hasBody() && !method.is(Flag.TRUSTED)) {
      return invoke(
          call,
          Map.of(method, receiver),
          arguments,
          method.kind() == MethodSymbol.Kind.CONSTRUCTOR);
    }
    if (method.kind() == MethodSymbol.Kind.CONSTRUCTOR) {
      run.library.construct(call, receiver, arguments);
      return Value.NONE;
    }
    return run.library.call(
        call, method.is(Flag.STATIC) ? arguments : Trees.prepend(receiver, arguments));
  }

  private Value virtual(Expr.Call call, Value receiver, List<Value> arguments) {
    MethodSymbol declared = call.method();
    Why secret =
        arguments.stream().map(run.heap::deepSecret).reduce(receiver.marked(), Why::either);
    Dispatch.Targets targets =
        run.analysis.dispatch.targets(
            call, receiver, secret != null || receiver.isSecret() || run.condition() != null);
    boolean direct =
        targets.inSources().keySet().equals(Set.of(declared))
            && !targets.open()
            && !targets.inLibrary();
    Value result =
        targets.inSources().isEmpty()
            ? Value.NONE
            : invoke(call, targets.inSources(), arguments, !direct);
    List<Value> operands = Trees.prepend(receiver, arguments);
    if (targets.inLibrary()) {
      result = result.join(run.library.call(call, operands));
    } else if (targets.open()) {
      result = result.join(run.library.callOutside(call, operands, secret));
    }
    return declared.is(Flag.SECRET)
        ? Marks.applied(result, call.type(), call.site(), declared.name())
        : result;
  }

  private Value invoke(
      Expr.Call call, Map<MethodSymbol, Value> targets, List<Value> arguments, boolean pinned) {
    Site site = call.site();
    Why choice = targets.values().iterator().next().secret();
    run.maskAt(site, choice);
    Value result = Value.NONE;
    Map<Type, Why> pending = new LinkedHashMap<>();
    Context context = run.exceptions.context(choice);
    List<Value> given =
        Trees.map(
            arguments,
            argument ->
                passed(argument, choice)
                    .noted(site, () -> "it is passed to `" + call.method().sourceName() + "`"));
    for (Map.Entry<MethodSymbol, Value> target : targets.entrySet()) {
      MethodSymbol method = target.getKey();
      if (method.is(Flag.DECLASSIFIED)
          || method.parameters().stream().anyMatch(p -> p.is(Flag.DECLASSIFIED))) {
        run.declassification.requirePublicCondition(site, choice);
      }
      if (method.is(Flag.SYNCHRONIZED) && (choice != null || run.runsDead())) {
        run.complain(Complaint.EFFECT, site, Why.either(choice, run.condition()));
      }
      List<Value> inputs =
          Trees.prepend(
              passed(target.getValue().withSecrecy(null, target.getValue().marked()), choice),
              given);
      boolean shared =
          targets.size() > MOST_CLONED_TARGETS
              || (targets.size() > 1
                  && target.getValue().objects().stream().noneMatch(HeapObject::isExact));
      Instance callee =
          run.analysis.instances.enter(run.instance, site, method, inputs, context, shared);
      link(site, callee, pinned || unrewritable);
      if (handing != null && callee.handed == null) {
        callee.handed = handing;
        callee.wake.run();
      }
      result = result.join(callee.result);
      pending.putAll(callee.recorded);
      List.copyOf(callee.overwritten)
          .forEach(object -> run.declassification.overwritten(object, false));
    }
    result =
        result.withBirth(
            result.birth() == Instance.class && pending.isEmpty() && choice == null
                ? run.control.birth()
                : null);
    handing = null;
    run.exceptions.passOn(site, pending);
    return result.noted(site, () -> site.quoted() + " returns it");
  }

  /** An object that is fresh here is fresh in the callee, whose mask is the one in force here. */
  private Value passed(Value value, @Nullable Why choice) {
    return value
        .exported()
        .withBirth(choice == null && run.control.isFresh(value) ? Instance.class : null);
  }

  private void link(Site site, Instance callee, boolean pinned) {
    Instance.Call earlier = run.instance.calls.get(site);
    Map<MethodSymbol, Instance> targets =
        earlier == null ? new LinkedHashMap<>() : earlier.targets();
    targets.put(callee.method, callee);
    run.instance.calls.put(site, new Instance.Call(targets, pinned));
  }
}
