package dev.evenstep.verifier.verify;

import dev.evenstep.core.api.Location;
import dev.evenstep.harness.Member;
import dev.evenstep.harness.Seeds;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that verifying one method showed. It holds no value of any input. */
public record Evidence(Member entry, Code code, List<Check> checks, Coverage coverage) {
  /** From best to worst. */
  public enum Verdict {
    PASSED,
    INCONCLUSIVE,
    FAILED;

    public static Verdict ofAll(Collection<Evidence> all) {
      return all.stream().map(Evidence::verdict).max(Comparator.naturalOrder()).orElse(PASSED);
    }
  }

  /**
   * One kind of comparison.
   *
   * @param name such as "outcomes" or "C1"
   * @param seeds the inputs that reproduce what it found
   * @param stack where it found that, innermost first
   * @param at the innermost of those lines that is in the sources
   */
  public record Check(
      String name,
      Verdict verdict,
      String text,
      List<Seeds> seeds,
      List<StackTraceElement> stack,
      @Nullable Location at) {
    public Check(String name, Verdict verdict, String text, Seeds... seeds) {
      this(name, verdict, text, List.of(seeds), List.of(), null);
    }

    /** The same, with the place at which it happened. */
    public Check in(List<StackTraceElement> frames, Build build) {
      return new Check(name, verdict, text, seeds, frames, build.locate(frames).orElse(null));
    }
  }

  public Evidence with(Check first) {
    return new Evidence(
        entry, code, Stream.concat(Stream.of(first), checks.stream()).toList(), coverage);
  }

  public Verdict verdict() {
    return checks.stream().map(Check::verdict).max(Comparator.naturalOrder()).orElseThrow();
  }
}
