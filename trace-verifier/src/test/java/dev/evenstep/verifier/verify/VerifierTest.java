package dev.evenstep.verifier.verify;

import static dev.evenstep.verifier.verify.Evidence.Verdict.FAILED;
import static dev.evenstep.verifier.verify.Evidence.Verdict.INCONCLUSIVE;
import static dev.evenstep.verifier.verify.Evidence.Verdict.PASSED;
import static dev.evenstep.verifier.verify.Snippets.asIs;
import static dev.evenstep.verifier.verify.Snippets.check;
import static dev.evenstep.verifier.verify.Snippets.hardened;
import static dev.evenstep.verifier.verify.Snippets.request;
import static dev.evenstep.verifier.verify.Snippets.verify;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.evenstep.core.api.BadInputException;
import dev.evenstep.core.api.OutputFile;
import dev.evenstep.core.api.Request;
import dev.evenstep.core.api.SourceFile;
import dev.evenstep.harness.Javac;
import dev.evenstep.harness.Program;
import dev.evenstep.harness.Seeds;
import dev.evenstep.harness.Subjects;
import dev.evenstep.verifier.verify.Coverage.Seen;
import dev.evenstep.verifier.verify.Evidence.Check;
import dev.evenstep.verifier.verify.Evidence.Verdict;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class VerifierTest {
  private static final String EARLY_EXIT =
      """
      static boolean run(@Secret byte[] expected, byte[] offered) {
        if (expected.length != offered.length) return false;
        for (int i = 0; i < expected.length; i++) {
          if (expected[i] != offered[i]) return false;
        }
        return true;
      }""";

  @Test
  void passesHardenedCodeOnGeneratedInputs() throws Refusal {
    Evidence evidence = hardened(EARLY_EXIT);
    assertVerdict(evidence, PASSED, "1 of the original's 1 secret branches seen both ways");
    assertThat(check(evidence, "outcomes").verdict()).isEqualTo(PASSED);
  }

  @Test
  void aFailureGivesItsLineAndSeedsThatReproduceIt() throws Refusal {
    Check leak = check(asIs(EARLY_EXIT), "bytecode");
    assertThat(leak.verdict()).isEqualTo(FAILED);
    assertThat(leak.at().sourceLine()).contains("expected[i] != offered[i]");
    Evidence again = verify(request(EARLY_EXIT, ""), true, settings(leak.seeds(), 1000));
    assertThat(check(again, "bytecode")).isEqualTo(leak);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          FAILED       | a branch           | static int run(@Secret int s) { return s == 0x5EC12E7 ? 1 : 0; }
          FAILED       | an array read      | static int run(@Secret int s) { return (new int[4])[s & 3]; }
          FAILED       | a division         | static int run(@Secret int s) { return s / 7; }
          FAILED       | a branch           | @Secret int k; int run(int p) { return k > p ? 1 : 0; }
          FAILED       | comparison of long | static void run(@Secret long k, @Declassified long[] out) { out[0] = k < 0 ? k * 3 : k * 5; }
          PASSED       | runs agree         | static int run(@Secret int s) { return Ct.declassify(s & 1) == 0 ? s : -s; }
          PASSED       | runs agree         | @Declassified static long run(@Secret long s) { return s * 3; }
          PASSED       | runs agree         | static int[] t; static int run(@Secret int s) { if (t == null) t = new int[1]; return s + t[0]; }
          PASSED       | runs agree         | static void run(@Secret byte[] k) { if (k.length > 0) new javax.crypto.spec.SecretKeySpec(k, "AES"); }
          INCONCLUSIVE | declassify         | @Declassified static long run(@Secret long s) { return s < 0 ? s * 3 : s * 5; } static Object[] inputs(Random p, Random s) { return new Object[] {s.nextLong()}; }
          INCONCLUSIVE | threw an exception | static int run(@Secret byte[] k) { if (k.length - 999 != 1000) throw new IllegalArgumentException(); return k[0]; }
          INCONCLUSIVE | cut every run      | static int run(@Secret byte[] k) { return k[9999]; }
          INCONCLUSIVE | secrets alone      | static int run(@Secret int s) { return s; } static Object[] inputs(Random p, Random s) { return new Object[] {p.nextInt()}; }
          INCONCLUSIVE | do not repeat      | static int n; static int run(@Secret int s) { n++; for (int i = 0; i < n; i++) s += i; return s; }
          """)
  void weighsWhatRunsShow(Verdict verdict, String text, String members) throws Refusal {
    assertVerdict(asIs(members), verdict, text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          accept secret-index S#run meant  | return (new int[4])[s & 3];
          accept secret-branch S#run meant | if ((s & 1) == 0) { s *= 3; } return s;
          declassified S#odd               | if (odd(s) == 0) { s *= 3; } return s;
          trusted java.lang.Math#floorMod  | return Math.floorMod(s, 7);
          """)
  void honoursMarks(String mark, String body) throws Refusal {
    String members =
        "static int odd(int s) { return s & 1; } static int run(@Secret int s) {" + body + "}";
    assertVerdict(asIs(members), FAILED, "depends on the secret");
    assertVerdict(verify(request(members, mark), true, Settings.DEFAULT), PASSED, "runs agree");
  }

  @Test
  void isInconclusiveIfSecretBranchesGoOneWayOnly() throws Refusal {
    Evidence evidence =
        hardened(
            """
            static int unrelated(@Secret int s) { return s > 0 ? 1 : 2; }
            static int run(@Secret long s) {
              if (s * 0x2545F4914F6CDD1DL == 0x123456789ABCDEFL) {
                return s > 9 ? 3 : 4;
              }
              return s > 0 ? 1 : 2;
            }""");
    assertVerdict(evidence, INCONCLUSIVE, "1 of the original's 3");
    assertThat(evidence.coverage().lines().stream().map(Coverage.Line::seen))
        .containsExactly(Seen.ONE_WAY, Seen.NEVER, Seen.BOTH_WAYS);
  }

  @Test
  void aConditionGoesBothWaysThoughOneOfItsPartsDoesNot() throws Refusal {
    String members = "static int run(@Secret int s, byte p) { return s == 0 || p == 999 ? 1 : 2; }";
    assertVerdict(hardened(members), PASSED, "1 of the original's 1");
  }

  @Test
  void leavesOutPublicInputsThatDoNotEndButDoubtsSuchSecrets() throws Refusal {
    String spin = "static int run(@Secret int s, int p) { while (X == 0) {} return s; }";
    Settings brief = settings(List.of(), 1000);
    assertVerdict(verify(request(spin.replace("X", "p"), ""), true, brief), PASSED, "left out");
    assertVerdict(
        verify(request(spin.replace("X", "s"), ""), true, brief), INCONCLUSIVE, "for some secrets");
  }

  @Test
  void leavesOutACountThatOnlyAnEarlyExitCutsShort() throws Refusal {
    String members =
        "static int run(@Secret int s, int n) { for (int i = 0; i < n; i++) if (i == s) return 1; return 0; }";
    assertVerdict(
        verify(request(members, ""), false, settings(List.of(), 5000)), PASSED, "left out");
  }

  @Test
  void isInconclusiveOnInputsThatBreakAPromise() throws Refusal {
    String members =
        "static int run(@Secret int s) { int n = 0; while (Ct.bounded(2, s % 3 != 0 || n < (s & 7))) { s = s & 6; n++; s -= s % 3; } return n; }";
    assertVerdict(hardened(members), INCONCLUSIVE, "promised bound");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          return s * 77 + 1;      | returns another result
          out[0]++; return s * 77; | other contents in argument 2
          throw new Error();      | the original returns, but hardened code throws java.lang.Error
          """)
  void findsAWrongRewriteAndQuotesNoValue(String wrong, String text) {
    Request request =
        request(
            """
            static int run(@Secret int s, int[] out) { return s * 77; }
            static Object[] inputs(Random pub, Random sec) { return new Object[] {1000, new int[1]}; }""",
            "");
    SourceFile source = request.sources().get(0);
    Program original = Javac.compile(request.sources(), List.of());
    OutputFile rewritten =
        new OutputFile(source, Path.of("S.java"), source.text().replace("return s * 77;", wrong));
    try (Build build = Build.of(request, original, Code.HARDENED, List.of(rewritten))) {
      Evidence evidence =
          new Verifier(build, Settings.DEFAULT)
              .verify(new Subjects(original, List.of()).named("S#run", "S#inputs"));
      assertVerdict(evidence, FAILED, text);
      assertThat(EvidenceReport.render(evidence))
          .contains("S.java (hardened):2")
          .doesNotContain("7700");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tries to end the JVM | static int run(@Secret int s) { try { System.exit(0); } catch (Throwable t) {} return s; }
          cannot run           | static int[] t = new int[-1]; static int run(@Secret int s) { return s; }
          """)
  void refusesCodeThatCannotBeRun(String text, String members) {
    assertThatThrownBy(() -> asIs(members))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(text);
  }

  private static Settings settings(List<Seeds> seeds, long maxSteps) {
    return new Settings(false, Settings.WHOLE_CALL, Settings.MIN_COVERAGE, maxSteps, seeds);
  }

  private static void assertVerdict(Evidence evidence, Verdict verdict, String text) {
    String report = EvidenceReport.render(evidence);
    assertThat(evidence.verdict()).as(report).isEqualTo(verdict);
    assertThat(report).contains(text);
  }
}
