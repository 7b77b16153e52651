package dev.evenstep.core;

import static dev.evenstep.core.Sources.type;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.evenstep.core.api.BadInputException;
import dev.evenstep.core.api.Hardening;
import dev.evenstep.core.api.Note;
import dev.evenstep.core.api.OutputFile;
import dev.evenstep.core.api.Request;
import dev.evenstep.core.api.Rewrite;
import dev.evenstep.core.api.Strategy;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the option covers and what its summary says. The verifier's tests run the output. */
final class FaultDetectionTest {
  @Test
  void protectsWhatSecretsReachAndWhatThatCallsAndNothingElse() {
    Hardening hardening =
        twin(
            Sources.of(
                type(
                    """
                    static int pick(@Secret int[] words, int i) { return words[B.offset(i)]; }
                    static int unrelated(int x) { return x * x; }
                    """),
                "class B { static int base; static int offset(int i) { return base + i; } }",
                "class C { static int square(int x) { return x * x; } }"));
    assertThat(hardening.rewrites())
        .extracting(Rewrite::member)
        .containsExactlyInAnyOrder("A#pick", "B#offset");
    assertThat(hardening.files())
        .extracting(OutputFile::changed)
        .containsExactly(true, true, false);
    assertThat(notes(hardening, Note.Kind.NO_TWIN)).isEmpty();
  }

  @Test
  void listsWhatHasNoTwinAtItsLineInTheSource() {
    Hardening hardening =
        twin(
            Sources.of(
                type(
                    """
                    static volatile int calls;
                    static int run(@Secret int key, int[] a, Object o, int n) {
                      if (key > 3) key = 3;
                      System.arraycopy(a, 0, a, 1, n);
                      key += calls;
                      key += (int) (n * 0.5);
                      if (o instanceof String s && n++ > 0) key++;
                      return key + n;
                    }
                    """)));
    assertThat(notes(hardening, Note.Kind.NO_TWIN))
        .containsExactlyInAnyOrder(
            "7: `System.arraycopy` runs once for `run`, on checked arguments",
            "8: `calls` is volatile, so it is read once",
            "9: the floating-point values of `run` have no twins",
            "10: `o instanceof String s && n++ > 0` has no twin, as it declares a pattern variable",
            "10: the variable `n` of `run` has no twin");
  }

  @Test
  void anArgumentIsNotReadBeforeTheClassThatChangesItIsInitialised() {
    Hardening hardening =
        twin(
            Sources.of(
                type(
                    """
                    static int offset;
                    static Object early(@Secret int key) { return new B(key + 1); }
                    static Object late(@Secret int key) { return new B(key + offset); }
                    """),
                "class B { static { A.offset = 7; } final int x; B(int x) { this.x = x; } }"));
    assertThat(hardening.files().get(0).text())
        .containsOnlyOnce(".x, argumentTwin)")
        .contains("new B(Lanes.checked(key + offset, keyTwin + offset))");
  }

  @Test
  void anAcceptedLeakIsNotRepeated() {
    Hardening hardening =
        twin(
            Sources.marked(
                "accept secret-loop A#run it is blinded",
                type(
                    "static int run(@Secret int n) { int s = 0; while (s < n) s += 3; return s; }")));
    assertThat(notes(hardening, Note.Kind.NO_TWIN))
        .containsExactly("4: `s < n` has no twin, as it is an accepted leak");
  }

  @Test
  void marksStillNameAMethodThatNowTakesTwins() {
    Request request =
        Sources.marked(
            "secret A#mix(key)",
            type(
                """
                public static int run(int[] a, int k) { return mix(a, k); }
                private static int mix(int[] a, int key) { return a[0] ^ key; }
                """));
    assertThat(twin(request).files().get(0).text()).contains("int key, int keyTwin");
  }

  @Test
  void saysWhenItLeavesAFileThatHasTwins() {
    String once =
        twin(Sources.of(type("static int f(@Secret int x) { return x * x; }")))
            .files()
            .get(0)
            .text();
    Hardening again = twin(Sources.of(once));
    assertThat(again.files().get(0).changed()).isFalse();
    assertThat(notes(again, Note.Kind.NO_TWIN))
        .singleElement()
        .asString()
        .contains("has twins already");
  }

  @Test
  void warnsOfAMethodThatOutgrowsTheJit() {
    String stores = "a[1] += x;\n".repeat(300);
    Hardening hardening =
        twin(Sources.of(type("static void f(@Secret int x, int[] a) {" + stores + "}")));
    assertThat(notes(hardening, Note.Kind.INTERPRETED))
        .containsExactly("4: `f` has more than 8000 bytes of code; split it");
  }

  @Test
  void goesOnlyWithMask() {
    Request request = Sources.of(type("static int f(@Secret int x) { return x; }"));
    assertThatThrownBy(() -> Evenstep.harden(request, Strategy.UNIFY, true))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("only under mask");
  }

  private static Hardening twin(Request request) {
    Hardening hardening = Evenstep.harden(request, Strategy.MASK, true);
    assertThat(hardening.report().findings()).isEmpty();
    return hardening;
  }

  private static List<String> notes(Hardening hardening, Note.Kind kind) {
    return hardening.report().notes().stream()
        .filter(note -> note.kind() == kind)
        .map(note -> note.at().line() + ": " + note.text())
        .toList();
  }
}
