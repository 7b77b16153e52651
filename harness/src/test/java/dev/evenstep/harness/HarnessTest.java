package dev.evenstep.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.evenstep.core.api.BadInputException;
import dev.evenstep.core.api.Mark;
import dev.evenstep.core.api.SourceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HarnessTest {
  private static final SourceFile SOURCE =
      new SourceFile(
          Path.of("Box.java"),
          """
          package p;
          import evenstep.Secret;
          import java.util.Random;
          class Box {
            @Secret private final byte[] key = new byte[8];
            Box(int size) {}
            private int keyed(int salt) { return key[0] + key[7]; }
            static int prefix(@Secret byte[] a, byte[] b) {
              int at = java.util.Arrays.mismatch(a, b);
              return a.length < 8 ? -2 : at < 0 ? -1 : Math.min(at, 3);
            }
            static String rare(@Secret long x, int[][] rows, String s, Pair pair) {
              return x == 0x1234567890L ? "magic" : x == Long.MIN_VALUE ? "min" : x == 0 ? "zero" : "";
            }
            record Pair(@Secret int hidden, int open) {}
            static long twice(long x) { return 2 * x; }
            static void twice(int x) throws Exception { throw new java.io.IOException(); }
            static void opaque(Runnable task) {}
            static Object[] one(Random pub, Random sec) { return new Object[] {21L}; }
            static Object[] none(Random pub, Random sec) { return new Object[0]; }
            static Object[] failing(Random pub, Random sec) { throw new Error("hunter2"); }
            Object[] unbound(Random pub, Random sec) { return null; }
          }
          """);
  private static final Program PROGRAM = Javac.compile(List.of(SOURCE), List.of());
  private static final Subjects SUBJECTS = new Subjects(PROGRAM, List.of());
  private final ClassLoader loader = PROGRAM.newLoader();

  @Test
  void withNoSecretParameterTheEntriesAreThoseThatReadASecretField() {
    String text =
        """
        class Lock {
          @evenstep.Secret int pin;
          int tries;
          boolean opens(int guess) { return code() == guess; }
          int tries() { return tries; }
          private int code() { return pin; }
        }
        class Pad {
          final int key;
          Pad(@evenstep.Secret int key) { this.key = key; }
          int apply(int x) { return x ^ key; }
          int size() { return 4; }
        }
        """;
    Program program = Javac.compile(List.of(new SourceFile(Path.of("Lock.java"), text)), List.of());
    assertThat(new Subjects(program, List.of()).chosen(null, null))
        .map(subject -> subject.entry().toString())
        .containsExactlyInAnyOrder("Lock#opens", "Pad#apply");
    assertThatThrownBy(() -> new Subjects(program, List.of()).only(null, null))
        .hasMessageContaining("choose from Lock#opens(int), Pad#apply(int)");

    SourceFile unmarked = new SourceFile(Path.of("A.java"), "class A { void f() {} }");
    Subjects none = new Subjects(Javac.compile(List.of(unmarked), List.of()), List.of());
    assertThatThrownBy(() -> none.chosen(null, null))
        .hasMessageContaining("no method has a secret");
  }

  @Test
  void findsSecretParametersByAnnotationAndMark() {
    Mark mark =
        new Mark(Mark.Kind.SECRET, "p.Box", "keyed", "salt", 0, null, "", SOURCE.locate(0, 1));
    assertThat(new Subjects(PROGRAM, List.of(mark)).chosen(null, null))
        .map(subject -> subject.entry().toString())
        .containsExactly("p.Box#keyed", "p.Box#prefix", "p.Box#rare");
  }

  @Test
  void callsWithTheUsersInputs() {
    assertThat(results("Box#twice(long)", "p.Box#one")).containsExactly(42L);
  }

  @Test
  void letsExceptionsThrough() {
    assertThatThrownBy(() -> results("Box#twice(int)", null)).isInstanceOf(IOException.class);
  }

  @Test
  void reachesRarePaths() {
    assertThat(results("Box#prefix", null)).contains(-1, 0, 1, 2, 3);
    assertThat(results("Box#rare", null)).contains("magic", "min", "zero", "");
  }

  @Test
  void variesTheSecretFieldsOfAReceiver() {
    assertThat(results("Box#keyed", null)).hasSizeGreaterThan(20);
  }

  @Test
  void keepsWhatIsPublicAcrossSecrets() {
    Inputs inputs = Inputs.of(SUBJECTS.named("Box#rare", null), loader);
    for (int pub = 0; pub < 50; pub++) {
      Set<String> views = new HashSet<>();
      Set<String> pairs = new HashSet<>();
      for (int sec = 0; sec < 20; sec++) {
        Object[] drawn = inputs.draw(new Seeds(pub, sec));
        pairs.add(drawn[3].toString());
        drawn[3] = drawn[3].toString().replaceFirst("hidden=-?\\d+", "");
        views.add(Arrays.deepToString(Arrays.copyOfRange(drawn, 1, 4)));
      }
      assertThat(views).hasSize(1);
      assertThat(pairs).hasSizeGreaterThan(1);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Box             |             | Box is not of the form Type#method",
        "Bag#run         |             | there is no class Bag",
        "Box#run         |             | there is no method Box#run; choose from p.Box#keyed(int)",
        "Box#twice       |             | overloaded; choose from p.Box#twice(long), p.Box#twice(int)",
        "Box#opaque      |             | cannot draw a java.lang.Runnable",
        "Box#twice(int)  | Box#one     | returned Long where p.Box#twice(int) takes int",
        "Box#twice(int)  | Box#none    | returned 0 values",
        "Box#twice(int)  | Box#failing | threw java.lang.Error at",
        "Box#twice(int)  | Box#unbound | must be `static Object[] unbound(Random pub, Random sec)`"
      })
  void explainsBadInput(String entry, String inputs, String message) {
    assertThatThrownBy(() -> results(entry, inputs))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message)
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void placesACompileError() {
    SourceFile broken = new SourceFile(Path.of("A.java"), "\uFEFFclass A {\n  B b;\n}");
    assertThatThrownBy(() -> Javac.compile(List.of(broken), List.of()))
        .isInstanceOfSatisfying(
            BadInputException.class, e -> assertThat(e.location().get()).hasToString("A.java:2:3"));
  }

  @Test
  void writesClassesByPackage(@TempDir Path folder) {
    PROGRAM.writeTo(folder);
    assertThat(folder.resolve("p/Box$Pair.class")).isNotEmptyFile();
  }

  private Set<Object> results(String entry, String inputsMethod) {
    Subject subject = SUBJECTS.named(entry, inputsMethod);
    Invocation call = Invocation.of(subject.entry(), loader);
    Inputs inputs = Inputs.of(subject, loader);
    Set<Object> results = new HashSet<>();
    for (int i = 0; i < 1000; i++) {
      call.load(inputs.draw(new Seeds(i / 20, i)));
      call.run();
      results.add(call.result());
    }
    return results;
  }
}
