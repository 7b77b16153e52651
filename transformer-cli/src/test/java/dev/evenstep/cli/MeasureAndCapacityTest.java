package dev.evenstep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No verdict here depends on the clock: each timed run is too short to have one. */
class MeasureAndCapacityTest {
  private static final String SOURCE =
      """
      import evenstep.Secret;
      import java.util.Random;
      class Lock {
        @Secret private int pin;
        int distance(int guess) { return pin > guess ? pin - guess : guess - pin; }
        static void fail(int x) { System.out.println("hunter2"); throw new Error("hunter2"); }
        static void quit(int x) { System.exit(0); }
        static Object[] wrong(Random pub, Random sec) { return new Object[] {"hunter2"}; }
      }
      """;

  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource({"9, 200, 1, leak", "5, 200, 0, no-leak", "5, 3, 3, inconclusive"})
  void capacityExitsWithItsVerdict(int time, int rounds, int status, String verdict)
      throws IOException {
    Path file = write("times.csv", "secret,time\n" + ("a,5\nb," + time + "\n").repeat(rounds));
    Run run = Run.of("capacity", file, "--format", "json");
    assertThat(run.status()).isEqualTo(status);
    assertThat(run.out())
        .contains("\"verdict\": \"" + verdict + "\"", "capacity_bits", "interval_bits");
  }

  @Test
  void measureSurveysFloatOperationsWithoutSources() {
    Run run = Run.of("measure", "--floats", "divide", "--samples", "600", "--format", "json");
    assertThat(run.out())
        .contains("\"operation\": \"divide\"", "\"plain\"", "\"hardened\"", "\"subnormal\"");

    assertBad(Run.of("measure"), "either a PATH or --floats");
    assertBad(Run.of("measure", folder, "--floats"), "either a PATH or --floats");
    assertBad(Run.of("measure", "--floats", "halve"), "add, add-float");
    assertBad(Run.of("measure", "--floats", "--as-is"), "takes no --as-is");
  }

  @Test
  void capacitySolvesAMatrix() throws IOException {
    Run run = Run.of("capacity", write("z.csv", "1,0\n0.1,0.9\n"), "--matrix");
    assertThat(run.status()).isEqualTo(ExitStatus.LEAKS);
    assertThat(run.out()).contains("0.76284825");
  }

  @Test
  void capacityExplainsBadFiles() throws IOException {
    assertBad(Run.of("capacity", folder.resolve("none")), "none: cannot read: no such file");
    assertBad(Run.of("capacity", folder), "cannot read");
    assertBad(Run.of("capacity", write("bad.csv", "a,1\nb,x\n")), "bad.csv: line 2: `x`");
  }

  @Test
  void measureTimesBothFormsAndSavesWhatCapacityReads() throws IOException {
    Path page = folder.resolve("report.html");
    Path samples = folder.resolve("samples.csv");
    Run run =
        measure(
            "--entry Lock#distance --secrets 2 --samples 2 --seconds 1 --html",
            page,
            "--save",
            samples);

    assertThat(run.status()).as(run.err()).isEqualTo(ExitStatus.INCONCLUSIVE);
    assertThat(run.out()).containsSubsequence("as written", "mask", "overhead");
    assertThat(page).content().contains("<h3>as written</h3>", "<h3>mask</h3>");
    assertThat(Run.of("capacity", samples).out()).contains("4 in 2 classes");
  }

  @ParameterizedTest
  @CsvSource({
    "--as-is --entry Lock#fail, it throws java.lang.Error",
    "--as-is --entry Lock#quit, ended its JVM",
    "--as-is --entry Lock#quit --inputs Lock#wrong, returned String",
    "--as-is --strategy unify, takes no --strategy",
    "--secrets 1, --secrets must be from 2",
    "--samples 0, samples must number from 1",
    "--save Lock.java, name of a .csv file",
    "--jvm c3, c3 is not",
    "--detect-faults --strategy unify, only under mask"
  })
  void measureExplainsBadInput(String options, String cause) throws IOException {
    assertBad(measure(options), cause);
  }

  private Run measure(String options, Object... more) throws IOException {
    Object[] start = {"measure", write("Lock.java", SOURCE)};
    return Run.of(Stream.of(start, options.split(" "), more).flatMap(Stream::of).toArray());
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static void assertBad(Run run, String cause) {
    assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(run.err()).contains(cause).doesNotContain("hunter2", "\tat ");
    assertThat(run.out()).isEmpty();
  }
}
