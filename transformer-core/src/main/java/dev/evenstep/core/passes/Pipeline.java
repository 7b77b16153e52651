package dev.evenstep.core.passes;

import dev.evenstep.core.api.Strategy;
import dev.evenstep.core.ir.Stmt;
import dev.evenstep.core.ir.Trees;
import java.util.List;
import java.util.function.Function;

/** Hardens one method for one set of contexts. */
public final class Pipeline {
  /** These leave secret {@code if} statements as the only control flow that a secret decides. */
  private static final List<Function<Job, Pass>> LOWERING =
      List.of(
          RefuseUnsettledRounding::new,
          MarkBranches::new,
          DetachBindings::new,
          CompareByWords::new, // This and the next come before loops are taken apart.
          BatchFloats::new,
          WalkFromStart::new,
          BoundLoops::new,
          ShadowCounters::new, // After the bounds, which read the counters too.
          ReuseLookUps::new, // After the bounds too, which look for accesses.
          ExpandSwitches::new,
          DeferFinalStores::new,
          RecordThrows::new,
          GatherResult::new,
          ExpandConditionals::new,
          IsolateAssignments::new,
          ExpandChoices::new, // Makes accesses that the next three must still see.
          GuardDeadPaths::new,
          SweepIndices::new,
          ShareSweeps::new,
          LinkCalls::new, // Inside the guards, so that a mask is handed off only for a real call.
          ReplaceDivisions::new,
          ReplaceFloats::new,
          ReplaceComparisons::new,
          HoistSequences::new);

  private static final List<Function<Job, Pass>> POLISHING =
      List.of(
          RemoveDeadCode::new,
          SimplifyMasks::new,
          FoldTemporaries::new,
          SimplifyMasks::new,
          FoldTemporaries::new,
          TestBits::new, // Late, as negating a comparison is free.
          SimplifyMasks::new,
          RemoveDeadCode::new,
          HoistInvariants::new,
          DelegateFirst::new);

  private Pipeline() {}

  /** The method's own code if nothing had to change. */
  public static Stmt.Block run(Job job) {
    Stmt.Block original = job.method.body().code();
    Stmt.Block code = apply(LOWERING, job, original);
    job.settleMask(code);
    Function<Job, Pass> strategy =
        job.strategy == Strategy.MASK ? MaskBranches::new : BalanceBranches::new;
    if (code == original && !job.takesMask()) {
      return original;
    }
    return job.problems().isEmpty() ? apply(Trees.prepend(strategy, POLISHING), job, code) : code;
  }

  private static Stmt.Block apply(List<Function<Job, Pass>> passes, Job job, Stmt.Block code) {
    for (Function<Job, Pass> pass : passes) {
      code = pass.apply(job).apply(code);
    }
    return code;
  }
}
