package dev.evenstep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InjectTest {
  private static final String SOURCE =
      """
      class Cube {
        static int cube(@evenstep.Secret int x) {
          for (int i = 0; i < 20; i++) x = x * x * (x | 1) + x + i;
          return x;
        }
      }
      """;

  @TempDir private Path folder;
  private Path source;

  @BeforeEach
  void writeSource() throws IOException {
    source = Files.writeString(folder.resolve("Cube.java"), SOURCE);
  }

  @Test
  void theStatusSaysWhetherTooMuchGotThrough() {
    Run exposed = Run.of("inject", source, "--runs", 200, "--as-is");
    assertThat(exposed.status()).isEqualTo(ExitStatus.LEAKS);
    assertThat(exposed.out()).contains("as it is: 200 faults", "Cube.java:3: for (int i");

    Run hardened =
        Run.of("inject", source, "--runs", 200, "--max-corrupted", 2, "--format", "json");
    assertThat(hardened.status()).isEqualTo(ExitStatus.OK);
    JsonObject report = JsonParser.parseString(hardened.out()).getAsJsonObject();
    assertThat(report.get("detected").getAsInt()).isGreaterThan(100);
    assertThat(
            Stream.of("detected", "incomplete", "masked", "corrupted")
                .mapToInt(effect -> report.get(effect).getAsInt())
                .sum())
        .isEqualTo(200);
  }

  @Test
  void aRunThatIsTooLongIsInconclusive() {
    Run run = Run.of("inject", source, "--as-is", "--max-steps", 10);
    assertThat(run.status()).isEqualTo(ExitStatus.INCONCLUSIVE);
    assertThat(run.err()).contains("Cube#cube", "raise --max-steps");
  }

  @Test
  void noFaultTakesANativeLoopOutOfItsArrays() throws IOException {
    Path floats =
        Files.writeString(
            folder.resolve("Scale.java"),
            """
            class Scale {
              static void scale(@evenstep.Secret float[] a, float[] out) {
                for (int i = 0; i < 64; i++) out[i] = a[i] * 3f;
              }
              static Object[] inputs(java.util.Random pub, java.util.Random sec) {
                float[] a = new float[64];
                for (int i = 0; i < a.length; i++) a[i] = sec.nextFloat();
                return new Object[] {a, new float[64]};
              }
            }
            """);
    assertThat(Run.of("harden", floats, "--diff").out()).contains("FpArrays.");
    Run run = Run.of("inject", floats, "--inputs", "Scale#inputs", "--runs", 500);
    assertThat(run.out()).contains("500 faults");
  }

  @Test
  void hardenAddsTwinsOnlyWhenAsked() {
    assertThat(Run.of("harden", source, "--diff").out()).isEmpty();
    assertThat(Run.of("harden", source, "--diff", "--detect-faults").out())
        .contains("Lanes.check(x, xTwin)");
  }

  @ParameterizedTest
  @CsvSource({
    "--runs, 0, must be from 1",
    "--max-corrupted, 101, percentage",
    "--max-corrupted, NaN, percentage",
    "--format, sarif, sarif is not",
    "--entry, Cube#square, there is no method"
  })
  void explainsBadOptions(String option, String value, String message) {
    Run run = Run.of("inject", source, option, value);
    assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(run.err()).contains(message);
  }
}
