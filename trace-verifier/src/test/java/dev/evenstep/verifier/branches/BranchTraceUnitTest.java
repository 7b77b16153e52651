package dev.evenstep.verifier.branches;

import static org.assertj.core.api.Assertions.assertThat;

import dev.evenstep.harness.Seeds;
import dev.evenstep.verifier.branches.BranchTraceUnit.Counts;
import dev.evenstep.verifier.branches.Recording.History;
import dev.evenstep.verifier.branches.Recording.Kind;
import dev.evenstep.verifier.trace.Branch;
import dev.evenstep.verifier.verify.Code;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class BranchTraceUnitTest {
  /** So many branches take turns; each was recorded going one way, and now goes the other given. */
  private static Counts replay(int branches, Kind kind, String recorded, String actual) {
    SortedMap<Branch.Id, History> histories = new TreeMap<>();
    List<CompressedTrace> traces =
        kind == Kind.SECRET ? List.of() : List.of(CompressorTest.compress(recorded));
    IntStream.range(0, branches)
        .forEach(i -> histories.put(new Branch.Id("m", i), new History(kind, traces)));
    BranchTraceUnit unit =
        new BranchTraceUnit(
            new Recording("S#m", null, Code.AS_IS, List.of(new Seeds(0, 0)), histories));
    actual.chars().forEach(way -> histories.keySet().forEach(id -> unit.resolve(id, way - '0')));
    return unit.counts();
  }

  private static Counts replay(int branches, String ways) {
    return replay(branches, Kind.FIXED, ways, ways);
  }

  @Test
  void sixteenBranchesMissOnceEach() {
    Counts counts = replay(16, "0001".repeat(10));
    assertThat(List.of(counts.missStalls(), counts.hits(), counts.evictions(), counts.wrong()))
        .containsExactly(16L, 16L * 39, 0L, 0L);
  }

  @Test
  void seventeenEvictEachOtherAndResumeFromCheckpoints() {
    Counts counts = replay(17, "0001".repeat(10));
    assertThat(List.of(counts.hits(), counts.restores(), counts.evictions(), counts.wrong()))
        .containsExactly(0L, 17L * 39, 17L * 40 - 16, 0L);
  }

  @Test
  void aTraceTooLargeForItsEntryIsPrefetchedAndStallsForPatterns() {
    String growing =
        IntStream.rangeClosed(1, 40)
            .mapToObj(n -> "0".repeat(n) + "1")
            .collect(Collectors.joining());
    Counts counts = replay(1, growing);
    assertThat(List.of(counts.prefetches(), counts.patternStalls(), counts.wrong()))
        .containsExactly(80L - 16, 2L, 0L);
  }

  @Test
  void oneTargetNeedsNoEntryAndASecretStalls() {
    assertThat(replay(20, "111").oneTarget()).isEqualTo(60);
    assertThat(replay(1, Kind.SECRET, "", "0110").secretStalls()).isEqualTo(4);
  }

  @Test
  void countsWhatItSteersWrongly() {
    assertThat(replay(1, Kind.FIXED, "0011", "0111").wrong()).isEqualTo(1);
  }

  @Test
  void theConventionalPredictorLearnsShortLoopsButMissesTheExitsOfLongOnes() {
    assertThat(replay(1, "0001".repeat(100)).mispredictions()).isLessThan(20);
    assertThat(replay(1, ("0".repeat(30) + "1").repeat(100)).mispredictions())
        .isBetween(100L, 130L);
  }
}
