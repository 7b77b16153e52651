package dev.evenstep.verifier.branches;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.evenstep.core.api.Request;
import dev.evenstep.core.io.Sources;
import dev.evenstep.harness.Javac;
import dev.evenstep.harness.Program;
import dev.evenstep.harness.Subject;
import dev.evenstep.harness.Subjects;
import dev.evenstep.verifier.verify.Build;
import dev.evenstep.verifier.verify.Code;
import dev.evenstep.verifier.verify.Evidence.Verdict;
import dev.evenstep.verifier.verify.Settings;
import java.nio.file.Path;
import java.util.List;
import org.bouncycastle.crypto.BlockCipher;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class BouncyCastleTest {
  private static final Settings FEW_INPUTS =
      new Settings(
          false,
          Settings.WHOLE_CALL,
          0,
          Settings.MAX_STEPS,
          Settings.parseSeeds(List.of("0:0", "0:1", "1:0")));

  @ParameterizedTest
  @ValueSource(strings = {"chacha20", "sha256", "poly1305", "aes", "x25519"})
  void tracesAreSmallAndReplayExactly(String primitive, @TempDir Path folder) throws Exception {
    Path library =
        Path.of(BlockCipher.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Sources sources =
        Sources.read(List.of(Path.of("src/test/resources/verify/Primitives.java")), UTF_8);
    Request request = new Request(sources.files(), List.of(library), List.of(), step -> {});
    Program program = Javac.compile(request.sources(), request.classPath());
    Subject subject =
        new Subjects(program, List.of()).named("Primitives#" + primitive, "Primitives#inputs");
    try (Build build = Build.of(request, program, Code.AS_IS)) {
      Study study = Study.of(build, subject, FEW_INPUTS);
      assertThat(study.recording().count(Recording.Kind.SECRET)).isZero();
      assertThat(study.model().wrong()).isZero();
      assertThat(study.model().hits()).isPositive();
      double entries =
          study.recording().branches().values().stream()
              .map(history -> history.traces().get(0))
              .filter(trace -> !trace.hasOneTarget())
              .mapToInt(CompressedTrace::entries)
              .average()
              .orElseThrow();
      assertThat(entries).isLessThanOrEqualTo(10);

      Path file = folder.resolve("saved.trace");
      TraceFile.write(file, study.recording());
      assertThat(Replay.of(TraceFile.read(file), build, subject, FEW_INPUTS).verdict())
          .isEqualTo(Verdict.PASSED);
    }
  }
}
