package dev.evenstep.verifier.branches;

import dev.evenstep.harness.Seeds;
import dev.evenstep.verifier.trace.Branch;
import dev.evenstep.verifier.verify.Code;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * A routine's control flow, on one input or two.
 *
 * @param entry as {@code --entry} takes it
 * @param inputs as {@code --inputs} takes it; null if arguments are drawn from their types
 * @param branches those that are run on one of these inputs, and all that follow a secret
 */
public record Recording(
    String entry,
    @Nullable String inputs,
    Code code,
    List<Seeds> seeds,
    SortedMap<Branch.Id, History> branches) {
  /** What a branch's outcomes change with. */
  public enum Kind {
    FIXED,
    PUBLIC,
    DECLASSIFIED,
    SECRET
  }

  /**
   * One branch's outcomes.
   *
   * @param traces one for each input; none if it follows a secret, which they would spell out
   */
  public record History(Kind kind, List<CompressedTrace> traces) {}

  public long count(Kind kind) {
    return branches.values().stream().filter(history -> history.kind() == kind).count();
  }
}
