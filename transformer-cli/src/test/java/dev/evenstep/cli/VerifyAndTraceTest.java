package dev.evenstep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerifyAndTraceTest {
  private static final String SOURCE =
      """
      class Clamp {
        static int clamp(@evenstep.Secret int value, int limit) {
          for (int round = 0; round < 3; round++) {
            if (value > limit) value = limit;
          }
          return value;
        }
      }
      """;

  @TempDir private Path folder;
  private Path source;

  @BeforeEach
  void writeSource() throws IOException {
    source = Files.writeString(folder.resolve("Clamp.java"), SOURCE);
  }

  @Test
  void theStatusFollowsTheVerdict() {
    assertThat(Run.of("verify", source).status()).isEqualTo(ExitStatus.OK);
    assertThat(Run.of("verify", source, "--seeds", "0:0").status())
        .isEqualTo(ExitStatus.INCONCLUSIVE);
    Run leaky = Run.of("verify", source, "--as-is");
    assertThat(leaky.status()).isEqualTo(ExitStatus.LEAKS);
    assertThat(leaky.out()).contains("Clamp.java:4: if (value > limit)", "reproduce with --seeds");
  }

  @Test
  void aSavedTraceNoticesAChange() throws IOException {
    Path saved = folder.resolve("clamp.trace");
    Run trace = Run.of("trace", source, "-o", saved);
    assertThat(trace.status()).isEqualTo(ExitStatus.OK);
    assertThat(trace.out()).contains("0 secret", "A model of a Branch Trace Unit");
    assertThat(Run.of("verify", source, "--trace", saved).out())
        .contains("replay exactly", "1 passed");
    assertThat(Run.of("verify", source, "--trace", saved, "--as-is").status())
        .isEqualTo(ExitStatus.BAD_INPUT);

    Files.writeString(source, SOURCE.replace("round < 3", "round < 2"));
    Run changed = Run.of("verify", source, "--trace", saved);
    assertThat(changed.status()).isEqualTo(ExitStatus.LEAKS);
    assertThat(changed.out()).contains("goes another way than was recorded");
  }

  @Test
  void twinsAreVerifiedAndTracedOnRequest() {
    assertThat(Run.of("verify", source, "--detect-faults").out())
        .contains("hardened with twins: passed");
    assertThat(Run.of("verify", source, "--detect-faults", "--as-is").status())
        .isEqualTo(ExitStatus.BAD_INPUT);

    Path saved = folder.resolve("clamp.trace");
    assertThat(Run.of("trace", source, "--detect-faults", "-o", saved).out()).contains("Lanes.");
    assertThat(Run.of("verify", source, "--trace", saved).out())
        .contains("hardened with twins: passed", "replay exactly");
  }

  @Test
  void bothReportInJson() {
    JsonObject evidence = json(Run.of("verify", source, "--as-is", "--format", "json"));
    assertThat(evidence.get("verdict").getAsString()).isEqualTo("failed");
    JsonObject entry = evidence.getAsJsonArray("entries").get(0).getAsJsonObject();
    JsonObject leak = entry.getAsJsonArray("checks").get(0).getAsJsonObject();
    assertThat(leak.getAsJsonObject("at").get("line").getAsInt()).isEqualTo(4);
    assertThat(leak.getAsJsonArray("seeds")).hasSize(2);

    JsonObject study = json(Run.of("trace", source, "--as-is", "--format", "json"));
    assertThat(study.getAsJsonArray("branches"))
        .extracting(branch -> branch.getAsJsonObject().get("kind").getAsString())
        .containsExactly("fixed", "secret");
    assertThat(study.getAsJsonObject("model").get("secretStalls").getAsInt()).isEqualTo(3);
  }

  private static JsonObject json(Run run) {
    return JsonParser.parseString(run.out()).getAsJsonObject();
  }

  @Test
  void traceFailsOnABranchThatFollowsASecret() {
    Run run = Run.of("trace", source, "--as-is");
    assertThat(run.status()).isEqualTo(ExitStatus.LEAKS);
    assertThat(run.out()).containsPattern("secret .*Clamp.java:4");
  }

  @ParameterizedTest
  @CsvSource({
    "--seeds, 1, pairs of numbers",
    "--min-coverage, 101, percentage",
    "--machine-cap, 0, at least 1",
    "--max-steps, 0, must be from 1",
    "--inputs, Clamp#draw, there is no method",
    "--trace, absent.trace, no such file"
  })
  void aBadOptionIsBadInput(String option, String value, String message) {
    Run run = Run.of("verify", source, option, value);
    assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(run.err()).contains(message);
  }
}
