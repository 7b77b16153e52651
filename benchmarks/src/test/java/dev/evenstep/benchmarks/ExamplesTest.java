package dev.evenstep.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.evenstep.core.api.OutputFile;
import dev.evenstep.core.api.Strategy;
import dev.evenstep.core.io.TextFiles;
import dev.evenstep.harness.Inputs;
import dev.evenstep.harness.Invocation;
import dev.evenstep.harness.Seeds;
import dev.evenstep.harness.Subject;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExamplesTest {
  private static final boolean UPDATE = Boolean.getBoolean("evenstep.update");

  @ParameterizedTest
  @EnumSource
  void hardenedFormsAreCurrent(Example example) {
    for (Strategy strategy : Strategy.values()) {
      for (OutputFile file : Build.harden(example.request(strategy), strategy, false).files()) {
        Path checkedIn =
            example
                .folder()
                .resolve("hardened")
                .resolve(strategy.id())
                .resolve(file.relativePath());
        if (UPDATE) {
          TextFiles.write(checkedIn, file.text());
        }
        assertThat(checkedIn).as("refresh with -Devenstep.update=true").hasContent(file.text());
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyVariantComputesWhatItShould(Example example) {
    assertComputes(example, Build.AS_WRITTEN);
    Arrays.stream(Strategy.values()).forEach(strategy -> assertComputes(example, strategy.id()));
  }

  @Test
  void rivalsGiveTheSameAnswers() throws Throwable {
    ComparisonBenchmark comparison = new ComparisonBenchmark();
    comparison.bytes = 32;
    comparison.draw();
    assertThat(comparison.hardened()).isTrue();
    assertThat(comparison.messageDigest() && comparison.bouncyCastle()).isTrue();

    // A whole cycle of indices visits each entry once.
    LookUpBenchmark table = new LookUpBenchmark();
    table.bytes = 32;
    table.draw();
    long[] sums = new long[2];
    for (int i = 0; i < 64; i++) {
      sums[i / 32] += i < 32 ? table.hardenedBytes() : table.sweptBytes();
    }
    for (int i = 0; i < 16; i++) {
      sums[i / 8] += i < 8 ? table.hardenedInts() : table.sweptInts();
    }
    assertThat(sums[0]).isEqualTo(sums[1]);
  }

  private static void assertComputes(Example example, String variant) {
    Subject subject = example.subject();
    ClassLoader loader = Build.load(example.id(), variant).newLoader();
    Inputs inputs = Inputs.of(subject, loader);
    Invocation call = Invocation.of(subject.entry(), loader);
    for (int seed = 0; seed < 200; seed++) {
      Object[] arguments = inputs.draw(new Seeds(seed, seed));
      call.load(arguments);
      call.run();
      assertThat(call.result())
          .as("%s, seed %d", variant, seed)
          .isEqualTo(oracle(example).apply(arguments));
    }
  }

  private static Function<Object[], Object> oracle(Example example) {
    return switch (example) {
      case MODEXP -> a -> unsigned(a[0]).modPow(unsigned(a[1]), unsigned(a[2])).intValue();
      case IDEA -> a -> (int) (word(a[0]) * word(a[1]) % 65_537 % 65_536);
      case SHARE_VALUE -> a -> value((int[]) a[0], (int[]) a[1], (int) a[2]) * (int) a[3];
      case KRUSKAL -> a -> forest((int[]) a[0], (int) a[1]);
    };
  }

  private static BigInteger unsigned(Object value) {
    return BigInteger.valueOf(Integer.toUnsignedLong((int) value));
  }

  private static long word(Object value) {
    return (int) value == 0 ? 65_536 : (int) value;
  }

  private static long value(int[] companies, int[] amounts, int company) {
    return IntStream.range(0, amounts.length)
        .filter(i -> companies[i] == company)
        .mapToLong(i -> amounts[i])
        .sum();
  }

  /** By recolouring whole components, with no trees. */
  private static int[] forest(int[] ends, int vertices) {
    int[] colours = IntStream.range(0, vertices).toArray();
    int[] chosen = new int[ends.length / 2];
    for (int edge = 0; edge < chosen.length; edge++) {
      int from = colours[ends[2 * edge]];
      int to = colours[ends[2 * edge + 1]];
      chosen[edge] = from == to ? 0 : 1;
      Arrays.setAll(colours, v -> colours[v] == from ? to : colours[v]);
    }
    return chosen;
  }
}
