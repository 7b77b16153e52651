package dev.evenstep.core.secrecy;

import dev.evenstep.core.api.Mark;
import dev.evenstep.core.api.Note;
import dev.evenstep.core.heap.Heap;
import dev.evenstep.core.ir.ClassSymbol;
import dev.evenstep.core.ir.Flag;
import dev.evenstep.core.ir.Local;
import dev.evenstep.core.ir.MethodSymbol;
import dev.evenstep.core.ir.Site;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the analysis has to report: leaks, refusals, and the lines of the summary. */
public final class Findings {
  private final Analysis analysis;
  private final List<Problem> problems = new ArrayList<>();
  private final Set<Mark> applied = new HashSet<>();

  Findings(Analysis analysis) {
    this.analysis = analysis;
    Map<ClassSymbol, Boolean> effectful = new HashMap<>();
    for (Instance instance : analysis.instances()) {
      instance.problems.values().forEach(this::add);
      instance.initialises.forEach(
          (site, type) -> {
            if (effectful.computeIfAbsent(type, this::hasOutsideEffects)) {
              add(
                  new Problem(
                      Complaint.CLASS_INIT,
                      instance.method,
                      site,
                      site.quoted(),
                      instance.context.condition()));
            }
          });
    }
  }

  /** What {@code check} reports. */
  public List<Problem> leaks() {
    return problems.stream().filter(p -> p.complaint().kind() != Complaint.Kind.REFUSAL).toList();
  }

  /** What no rewrite can remove. */
  public List<Problem> unfixable() {
    return problems.stream().filter(p -> p.complaint().kind() != Complaint.Kind.FIXABLE).toList();
  }

  public List<Note> notes(Collection<Instance.Remark> more) {
    Set<Instance.Remark> remarks = new LinkedHashSet<>(more);
    analysis.instances().forEach(instance -> remarks.addAll(instance.remarks));
    analysis.roots.all().forEach(root -> remarks.addAll(leaving(root)));
    Stream<Note> ofSources =
        remarks.stream()
            .sorted(
                Comparator.comparing((Instance.Remark r) -> r.site().file().path())
                    .thenComparingInt(r -> r.site().start()))
            .map(remark -> new Note(remark.kind(), remark.site().location(), remark.text()))
            .distinct();
    return Stream.concat(ofSources, analysis.marks.acceptances().stream().map(this::accepted))
        .toList();
  }

  private Note accepted(Mark mark) {
    String what =
        Objects.requireNonNull(mark.rule()).id() + " in " + mark.type() + "#" + mark.member();
    return applied.contains(mark)
        ? new Note(Note.Kind.ACCEPTED, mark.at(), what + ": " + mark.reason())
        : new Note(
            Note.Kind.STALE_ACCEPT,
            mark.at(),
            "there is no " + what + " to accept; remove this line");
  }

  private void add(Problem problem) {
    Complaint complaint = problem.complaint();
    Mark mark =
        complaint.kind() == Complaint.Kind.REFUSAL
            ? null
            : analysis.marks.accepting(problem.method(), complaint.rule());
    if (mark != null) {
      applied.add(mark);
      return;
    }
    problems.add(problem);
    if ((complaint == Complaint.BRANCH || complaint == Complaint.LOOP)
        && analysis.marks.keepsBranches(problem.method())) {
      problems.add(
          new Problem(
              Complaint.UNSUPPORTED,
              problem.method(),
              problem.site(),
              "only some of a method's secret branches and loops; accept "
                  + complaint.rule().id()
                  + " here too",
              problem.why()));
    }
  }

  private boolean hasOutsideEffects(ClassSymbol type) {
    Set<Instance> initialisers =
        type.staticInitialisers().stream()
            .flatMap(m -> Stream.ofNullable(analysis.roots.of(m)))
            .collect(Collectors.toSet());
    return Analysis.close(initialisers, Instance::callees).stream()
        .anyMatch(instance -> instance.hasOutsideEffect);
  }

  private static List<Instance.Remark> leaving(Instance root) {
    MethodSymbol method = root.method;
    Site name = method.text().name();
    List<Instance.Remark> remarks = new ArrayList<>();
    boolean returnsSecret =
        root.result.objects().stream().anyMatch(o -> o.secret() != null && !root.result.revealed())
            || Heap.carriesSecret(root.result);
    if (method.kind() == MethodSymbol.Kind.METHOD && returnsSecret && !method.is(Flag.SECRET)) {
      remarks.add(
          new Instance.Remark(
              Note.Kind.LEAVES_UNMARKED, name, "`" + method.name() + "` returns a secret"));
    }
    for (Object outlet : Roots.outlets(root)) {
      if (outlet instanceof Local parameter && !parameter.is(Flag.SECRET)) {
        remarks.add(
            new Instance.Remark(
                Note.Kind.LEAVES_UNMARKED,
                name,
                "`" + method.sourceName() + "` may write a secret to `" + parameter.name() + "`"));
      }
    }
    return remarks;
  }
}
