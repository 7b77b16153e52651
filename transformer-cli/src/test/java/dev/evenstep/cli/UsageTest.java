package dev.evenstep.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageTest {
  @TempDir Path dir;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--color never | Missing required subcommand",
        "chekc A.java | Did you mean: evenstep check",
        "check | Missing required parameter: 'PATH'",
        "check Gone.java | Gone.java: cannot read: no such file or folder",
        "check A.java --encoding utf9 | utf9 is not an encoding",
        "check A.java --format xml | xml is not one of text, json, sarif",
        "check A.java --baseline a --write-baseline b | mutually exclusive",
        "harden A.java | give -o DIR, --diff, or both",
        "harden A.java --diff --strategy fast | not one of mask, cross-copy, transactional, unify",
        "explain branch | not one of secret-branch,",
        "check @. | Could not read argument file",
      })
  void misuseGetsAMessageAndNoStackTrace(String command, String message) {
    Run run = Run.of((Object[]) command.split(" ", -1));

    assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("error: ", message).doesNotContain("\tat ", "Exception");
  }

  @Test
  void explainsRules() {
    assertThat(Run.of("explain", "secret-index").out()).startsWith("# secret-index\n");
    assertThat(Run.of("explain").out()).contains("secret-branch ", "unsupported ");
  }

  @Test
  void readsArgumentsFromAFile() throws IOException {
    Path file = Files.writeString(dir.resolve("args"), "# a comment\nexplain\n\"secret-size\"\n");

    assertThat(Run.of("@" + file).out()).startsWith("# secret-size\n");
  }

  @Test
  void helpAndCompletionKnowTheChoices() {
    assertThat(Run.of("harden", "--help").out()).contains("cross-copy", "Exit status");
    assertThat(Run.of("completion").out()).contains("complete -F", "cross-copy", "secret-loop");
    assertThat(Run.of("--version").out()).matches("evenstep \\d\\S+\\R");
  }

  @Test
  void noCommandAndTheWordHelpBothShowHelp() {
    assertThat(Run.of().status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(Run.of().err()).contains("Commands:");
    assertThat(Run.of("help", "harden").out()).isEqualTo(Run.of("harden", "--help").out());
  }

  @Test
  void coloursOnRequest() {
    assertThat(Run.of("check", "Gone.java", "--color", "always").err()).startsWith("\033[");
    assertThat(Run.of("--color", "never", "check", "Gone.java").err()).startsWith("error: ");
  }

  @Test
  void classpathNamesTheTwoLibrariesAlone() {
    List<Path> jars = ClassPath.parse(List.of(Run.of("classpath").out().strip()));

    assertThat(jars).hasSize(2).allSatisfy(jar -> assertThat(jar).isAbsolute().exists());
    assertThat(jars.get(0).toString()).contains("runtime");
    assertThat(jars.get(1).toString()).contains("native-fp");
  }

  @Test
  void aClassPathHasWildcardsButNoMissingEntries() throws IOException {
    Path b = Files.createFile(dir.resolve("b.jar"));
    Path a = Files.createFile(dir.resolve("a.jar"));
    Files.createFile(dir.resolve("c.txt"));

    assertThat(ClassPath.parse(List.of(dir + File.pathSeparator + dir + "/*", "")))
        .containsExactly(dir, a, b);
    assertThatThrownBy(() -> ClassPath.parse(List.of("gone.jar")))
        .hasMessageStartingWith("gone.jar: on the class path");
  }
}
