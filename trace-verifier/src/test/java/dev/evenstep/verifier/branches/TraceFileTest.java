package dev.evenstep.verifier.branches;

import static dev.evenstep.verifier.verify.Snippets.request;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.evenstep.core.api.BadInputException;
import dev.evenstep.core.api.Request;
import dev.evenstep.harness.Javac;
import dev.evenstep.harness.Program;
import dev.evenstep.harness.Subject;
import dev.evenstep.harness.Subjects;
import dev.evenstep.verifier.verify.Build;
import dev.evenstep.verifier.verify.Code;
import dev.evenstep.verifier.verify.Evidence.Check;
import dev.evenstep.verifier.verify.Refusal;
import dev.evenstep.verifier.verify.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TraceFileTest {
  private static final String ROUTINE =
      """
      static int run(@Secret int s, int length) {
        for (int i = 0; i < 3; i++) s += i;
        for (int i = 0; i < length; i++) s += 2;
        if (Ct.declassify(s & 0) == 1) s++;
        return s < 0 ? 1 : 0;
      }
      static Object[] inputs(Random pub, Random sec) { return new Object[] {sec.nextInt(), 5 + pub.nextInt(2)}; }""";

  /** As version 1 wrote it. Later versions must go on reading it, or refuse it by its number. */
  private static final Path SAVED = Path.of("src/test/resources/verify/version1.trace");

  @TempDir private Path folder;

  private static <T> T with(String members, BiFunction<Build, Subject, T> action) throws Refusal {
    Request request = request(members, "");
    Program program = Javac.compile(request.sources(), List.of());
    try (Build build = Build.of(request, program, Code.AS_IS)) {
      return action.apply(build, new Subjects(program, List.of()).named("S#run", "S#inputs"));
    }
  }

  @Test
  void tellsKindsApartAndSavesNothingOfASecretBranch() throws Refusal {
    Recording recording =
        with(ROUTINE, (build, run) -> Study.of(build, run, Settings.DEFAULT)).recording();
    assertThat(recording.branches().values().stream().map(history -> history.kind().name()))
        .containsExactly("FIXED", "PUBLIC", "FIXED", "SECRET");
    Path file = folder.resolve("run.trace");
    TraceFile.write(file, recording);
    assertThat(file).hasSameTextualContentAs(SAVED);
    assertThat(TraceFile.read(file)).isEqualTo(recording);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          s += i;      | /* new */ s ^= i;         | 3 branches replay exactly
          i < 3        | i < 4                     | goes another way
          i < length   | i < length - 1            | goes another way
          s < 0 ? 1 : 0 | s < 0 ? 1 : s > 7 ? 2 : 3 | the recording lacks
          s += 2;      | return s;                 | runs less often
          """)
  void aReplayNoticesChangesOfControlFlowOnly(String before, String after, String text)
      throws Refusal {
    Check check =
        with(
            "\n" + ROUTINE.replace(before, after).replace("sec.nextInt()", "sec.nextInt(99)"),
            (build, run) -> Replay.of(TraceFile.read(SAVED), build, run, Settings.DEFAULT));
    assertThat(check.text()).contains(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          evenstep-trace 1 | evenstep-trace 2 | 1  | version 2 of the format
          evenstep-trace 1 | {}               | 1  | no trace file
          as-is            | soft             | 4  | one of as-is
          0 fixed          | 0 odd            | 9  | one of fixed
          branch 1         | branch 0         | 11 | listed twice
          N*3              | N*0              | 10 | such as N*4
          p0 p1;           | p0 p7;           | 10 | does not define
          end              | ''               | 19 | ends early
          """)
  void aDamagedFileIsBadInputWithItsLine(String before, String after, int line, String text)
      throws IOException {
    Path file =
        Files.writeString(folder.resolve("bad"), Files.readString(SAVED).replace(before, after));
    assertThatThrownBy(() -> TraceFile.read(file))
        .hasMessageContaining(text)
        .isInstanceOfSatisfying(
            BadInputException.class,
            e -> assertThat(e.location().orElseThrow().line()).isEqualTo(line));
  }
}
