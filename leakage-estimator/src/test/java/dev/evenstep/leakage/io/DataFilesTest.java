package dev.evenstep.leakage.io;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.evenstep.leakage.channel.Capacity;
import dev.evenstep.leakage.estimate.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these files, a tilde stands for a line end. */
class DataFilesTest {
  private static final String JMH =
      """
      [{"benchmark": "p.B.run", "mode": "sample", "params": {"key": "0"}, "primaryMetric":
         {"scoreUnit": "us/op", "rawDataHistogram": [[[[1, 2]], [[2, 1]]], [[[3, 1]]]]}},
       {"benchmark": "p.B.run", "mode": "sample", "params": {"key": "1"}, "primaryMetric":
         {"scoreUnit": "ops/ms", "rawData": [[4, 5]]}},
       {"benchmark": "p.B.other", "mode": "avgt", "primaryMetric": {}}]
      """;

  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a,10.5~b,20~a,30~b,40",
        "secret,time~a,10.5~b,20~a,30~b,40~",
        "\uFEFFsecret;time\r~a;10,5\r~b;20\r~a;3e1\r~b;40,0\r~",
        "Run of Monday;;~~secret;time;~;;~a;10,5;~b;20;~~a;30;~b;40;",
        "Timings, second try~secret,time~a,10.5~b,20~a,30~b,40",
        "Timings, 2024~secret,time~a,10.5~b,20~a,30~b,40",
        "# made by a script~a\t10,5~b\t20~a\t30~b\t40",
        "a   10.5~b 20~  a 30~b 40",
        "\"x;y\", 10.5~b, 20~\"x;y\", 30~b, 40",
        "0,10.5~1,20~0,30~1,40",
        "bit,measured~0,10.5~1,20~0,30~1,40",
        "key,cost~77,10.5~99,20~77,30~99,40",
        "valid,invalid~10.5,20~30,40",
        "Title~valid;invalid~10,5;20~~30;40",
        "valid,invalid~10.5,20~30,~,40",
        "// leakiEst~(a, 10.5)~(\"b\",\"20\")~~(a,30)~(b,40)"
      })
  void readsTheSameSamplesInEveryStyle(String text) throws IOException {
    assertThat(samples(file(text)).byClass()).isDeepEqualTo(new double[][] {{10.5, 30}, {20, 40}});
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.9,0.1~0.1,0.9",
        "BSC~;y0;y1~x0;0,9;0,1~x1;0,1;0,9",
        "0.9 0.1~~0.1 0.9",
        "//~(2,2) | 0 | 1~0 | 0.9 | 0.1~1 | 0.1 | 0.9"
      })
  void readsMatrices(String text) throws IOException {
    Data.Exact data = (Data.Exact) DataFiles.read(file(text), Layout.MATRIX, null);
    assertThat(Capacity.of(data.channel()).bits()).isCloseTo(0.531004406, within(1e-8));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      value = {
        "secret,time~a,1~a,2        ! AUTO   ! only one class of secret, `a`",
        "time~1~2~3                 ! AUTO   ! one class of secret",
        "secret,time~a,1~~b,fast~a,2! AUTO   ! line 4: `fast` in column 2 is not a number",
        "a,oops~b,1~a,2             ! AUTO   ! line 1: `oops` in column 2 is not a number",
        "secret,time~a,oops~b,1~b,2 ! AUTO   ! line 2: `oops` in column 2 is not a number",
        "a,1~b,NaN~a,12f            ! AUTO   ! line 2: `NaN`",
        "x,y~10,20~1O,20~11,21      ! AUTO   ! line 3: `1O` in column 1",
        "a;1.234,5~b;2~a;3          ! AUTO   ! line 1: `1.234,5`",
        "a,1~b,2,5~a,3              ! AUTO   ! line 2: expected a secret and a time",
        "x,y~10,20~11,21,31         ! AUTO   ! line 3: 3 cells, but there are 2 columns",
        "x,x~10,20~11,21            ! AUTO   ! line 1: each column needs a name of its own",
        "a,1~\"b,2                  ! AUTO   ! EOF reached before encapsulated token finished",
        "~~                         ! AUTO   ! there are no samples",
        "(a,1)~(b,2~(a,3)           ! AUTO   ! line 2: expected (secret,output)",
        "(3,2)|x|y~a|1|0~b|0|1      ! AUTO   ! line 1: the size is given as (3,2), but is (2,2)",
        "[{}]                       ! AUTO   ! not JMH's JSON: expected results",
        "[{\"benchmark\":           ! AUTO   ! not JMH's JSON",
        "0.5,0.5~0.5,0.4            ! MATRIX ! row 2 sums to 0.9",
        "0.5,0.5~0.5,0.25,0.25      ! MATRIX ! line 2: 3 cells, but the first row has 2",
        "0.5,0.5                    ! MATRIX ! one class of secret"
      })
  void namesTheCause(String text, Layout layout, String cause) throws IOException {
    Path file = file(text);
    assertThatThrownBy(() -> DataFiles.read(file, layout, null))
        .isInstanceOf(BadDataException.class)
        .hasMessageStartingWith(file + ": ")
        .hasMessageContaining(cause);
  }

  @Test
  void readsOneBenchmarkOfJmhsInNanoseconds() throws IOException {
    Path file = file(JMH);
    Samples samples = ((Data.Sampled) DataFiles.read(file, Layout.AUTO, "run")).samples();
    assertThat(samples.classes()).containsExactly("run{key=0}", "run{key=1}");
    assertThat(samples.byClass())
        .isDeepEqualTo(new double[][] {{1000, 1000, 2000, 3000}, {250_000, 200_000}});
    assertThatThrownBy(() -> samples(file)).hasMessageContaining("[p.B.run, p.B.other]");
  }

  @Test
  void takesOutputsThatAreNotNumbersAsSymbols() throws IOException {
    assertThat(samples(file("(0,yes)~(1,no)~(0,yes)")).symbolic()).isTrue();
  }

  @Test
  void readsBackWhatItWrites() throws IOException {
    Samples written = Samples.builder().unit("ns").add("#a, \"b\"", 1e-9).add("c;d", 2).build();
    Samples read = samples(Files.writeString(file(""), DataFiles.toCsv(written), UTF_16));
    assertThat(read).usingRecursiveComparison().isEqualTo(written);
  }

  private Path file(String text) throws IOException {
    return Files.writeString(folder.resolve("data"), text.replace('~', '\n'));
  }

  private static Samples samples(Path file) throws IOException {
    return ((Data.Sampled) DataFiles.read(file, Layout.AUTO, null)).samples();
  }
}
