package dev.evenstep.verifier.faults;

import static dev.evenstep.verifier.verify.Snippets.request;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.evenstep.core.api.BadInputException;
import dev.evenstep.core.api.Request;
import dev.evenstep.harness.Javac;
import dev.evenstep.harness.Program;
import dev.evenstep.harness.Subject;
import dev.evenstep.harness.Subjects;
import dev.evenstep.verifier.verify.Build;
import dev.evenstep.verifier.verify.Code;
import dev.evenstep.verifier.verify.Refusal;
import dev.evenstep.verifier.verify.Settings;
import java.util.List;
import org.junit.jupiter.api.Test;

final class CampaignTest {
  private static final int RUNS = 600;

  /** Loops, branches, a switch, stores and calls, with no leak. */
  private static final String MIXER =
      """
      static void run(@Secret int key, int[] out) {
        for (int i = 0; i < 48; i++) {
          switch (i & 3) {
            case 0 -> key = rotate(key) + i;
            case 1 -> key ^= fold(out, i >> 3);
            case 2 -> out[i >> 3] += key;
          }
          if (i > 30) key *= 3;
        }
      }
      private static int rotate(int x) { return x << 5 | x >>> 27; }
      private static int fold(int[] words, int at) { return words[at] * 7 + at; }
      static Object[] inputs(Random pub, Random sec) {
        return new Object[] {sec.nextInt(), pub.ints(6).toArray()};
      }""";

  @Test
  void twinsStopWhatWouldCorruptTheOriginal() throws Exception {
    Tally original = inject(MIXER, true, 0);
    assertThat(original.percent(Effect.CORRUPTED)).isGreaterThan(40);
    assertThat(original.count(Effect.DETECTED)).isZero();

    Tally twinned = inject(MIXER, false, 0);
    assertThat(twinned.count(Effect.CORRUPTED)).isZero();
    assertThat(twinned.percent(Effect.DETECTED)).isGreaterThan(50);
  }

  @Test
  void storesThroughTheRuntimeAreCoveredToo() throws Exception {
    String sweeps =
        """
        static void run(@Secret int key, int[] out) {
          out[key & 7] = key;
          if (key != 0) out[1] = ~key;
        }
        static Object[] inputs(Random pub, Random sec) {
          return new Object[] {sec.nextInt(), pub.ints(8).toArray()};
        }""";
    assertThat(inject(sweeps, false, 0).count(Effect.CORRUPTED)).isZero();
  }

  @Test
  void aSecretChoiceOfArrayIsCovered() throws Exception {
    String chooses =
        """
        static void run(@Secret int key, int[][] rows, int[] even, int[] odd) {
          int[] target = (key & 4) == 0 ? even : odd;
          target[1] = rows[key & 3][0] + 1;
        }
        static Object[] inputs(Random pub, Random sec) {
          int[][] rows = {{11}, {22}, {33}, {44}};
          return new Object[] {sec.nextInt(), rows, pub.ints(2).toArray(), pub.ints(2).toArray()};
        }""";
    assertThat(inject(chooses, false, 0).count(Effect.CORRUPTED)).isZero();
  }

  @Test
  void aRecordedThrowIsNeitherLostNorCaughtWrongly() throws Exception {
    String validates =
        """
        @Declassified static void run(@Secret int key, int[] out) {
          try {
            if ((key & 1) == 0) throw new IllegalStateException();
          } catch (IllegalStateException e) {
            out[0] = 1;
          }
          if ((key & 2) == 0) throw new IllegalArgumentException();
        }
        static Object[] inputs(Random pub, Random sec) {
          return new Object[] {sec.nextInt(), new int[1]};
        }""";
    assertThat(inject(validates, false, 0).count(Effect.CORRUPTED)).isZero();
  }

  @Test
  void whatAConstructorKeepsIsReadBack() throws Exception {
    String creates =
        """
        record Point(long x, long y) {}
        static final class Tag {
          final int bits;
          Tag(int bits) { this.bits = bits; }
        }
        static void run(@Secret int key, long[] out) {
          Point p = new Point(key * 3L, key + 7);
          out[0] = p.x() ^ p.y ^ new Tag(key).bits;
        }
        static Object[] inputs(Random pub, Random sec) {
          return new Object[] {sec.nextInt(), new long[1]};
        }""";
    assertThat(inject(creates, false, 0).count(Effect.CORRUPTED)).isZero();
  }

  @Test
  void aHandlerForAnyErrorDoesNotSwallowAFault() throws Exception {
    String swallows =
        """
        static void run(@Secret long key, long[] out) {
          try {
            out[0] = key * key + key * 5;
          } catch (Error ignored) {
          }
        }
        static Object[] inputs(Random pub, Random sec) {
          return new Object[] {sec.nextLong(), new long[1]};
        }""";
    assertThat(inject(swallows, false, 0).count(Effect.CORRUPTED)).isZero();
  }

  @Test
  void theSeedDecidesTheTally() throws Exception {
    Tally first = inject(MIXER, true, 1);
    assertThat(inject(MIXER, true, 1)).isEqualTo(first);
    assertThat(inject(MIXER, true, 2).escapes()).isNotEqualTo(first.escapes());
  }

  @Test
  void faultsFallEvenlyOverTheBytecodesThatRun() throws Exception {
    // Line 3 has six bytecodes and line 4 has two. Any flip in them changes the result.
    String straight =
        """
        static long run(@Secret long x) {
          x = x + 5 ^ 9;
          return x;
        }""";
    List<Tally.Escape> escapes = inject(straight, true, 0).escapes();
    assertThat(escapes).extracting(escape -> escape.at().line()).containsExactly(3, 4);
    assertThat(escapes.get(0).count() + escapes.get(1).count()).isEqualTo(RUNS);
    assertThat(escapes.get(0).count()).isCloseTo(RUNS * 6 / 8, within(RUNS / 20));
  }

  @Test
  void endlessRunsHugeArraysAndExitsAreIncomplete() throws Exception {
    String fragile =
        """
        static void run(@Secret int x) {
          synchronized (S.class) {
            int size = 2;
            for (long i = 0; i != 3; i++) {}
            if (new long[size].length < 0 || size == 3) System.exit(1);
          }
        }""";
    Tally tally = inject(fragile, true, 0);
    assertThat(tally.percent(Effect.INCOMPLETE)).isGreaterThan(20);
    assertThat(tally.count(Effect.INCOMPLETE) + tally.count(Effect.MASKED)).isEqualTo(RUNS);
  }

  @Test
  void aFaultInAStaticFieldDoesNotReachLaterRuns() throws Exception {
    String stateful =
        """
        static int kept;
        static int run(@Secret int x) {
          int before = kept;
          kept = before;
          return before;
        }""";
    // The store changes only what a later run would see.
    assertThat(inject(stateful, true, 0).escapes())
        .extracting(escape -> escape.at().line())
        .containsExactlyInAnyOrder(4, 6);
  }

  @Test
  void instructionsThatAnExceptionSkipsAreNotCounted() throws Exception {
    String throwing =
        """
        static int run(@Secret int x) {
          try {
            return ((int[]) null).length + x * 3 + x * 5;
          } catch (NullPointerException e) {
            return x;
          }
        }""";
    assertThat(inject(throwing, true, 0).count(Effect.CORRUPTED)).isEqualTo(RUNS);
  }

  @Test
  void refusesCodeThatGivesNothingToCompare() {
    assertThatThrownBy(
            () -> inject("static int n; static int run(@Secret int x) { return n++; }", true, 0))
        .isInstanceOf(Inconclusive.class)
        .hasMessageContaining("do not repeat");
    assertThatThrownBy(() -> inject("static void run(@Secret int x) {}", true, 0))
        .isInstanceOf(Inconclusive.class)
        .hasMessageContaining("nothing that has bits");
    assertThatThrownBy(() -> inject("static int run(@Secret int x) { return x / 0; }", true, 0))
        .isInstanceOf(Inconclusive.class)
        .hasMessageContaining("throws on every input");
    assertThatThrownBy(() -> inject("static void run(@Secret int x) { System.exit(0); }", true, 0))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("end the JVM");
  }

  private static Tally inject(String members, boolean asIs, long seed)
      throws Refusal, Inconclusive {
    Request request = request(members, "");
    Program original = Javac.compile(request.sources(), List.of());
    Subject subject =
        new Subjects(original, List.of())
            .named("S#run", members.contains("] inputs(") ? "S#inputs" : null);
    try (Build build = Build.of(request, original, Code.of(asIs, !asIs))) {
      return Campaign.run(build, subject, Settings.DEFAULT, RUNS, seed);
    }
  }
}
