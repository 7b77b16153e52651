package dev.evenstep.benchmarks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import dev.evenstep.core.io.SourceTree;
import dev.evenstep.core.io.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The wall time and peak memory of the command line, JVM start included. It needs GNU time. */
final class ToolTables {
  private static final Path WORK = Path.of("target", "tool");
  private static final String LAUNCHER = "../evenstep";
  private static final String LIBRARY = "org.bouncycastle:bcprov-jdk18on:1.77:jar:sources";
  private static final String TRIALS = "../trace-verifier/src/test/resources/published/";
  private static final List<String> LINES =
      List.of(
          "if (s > %d) x += y; else y ^= x;", "x += a[s + %d & 7];", "y += x / %d;", "p += %d;");

  private record Cost(double seconds, long kilobytes) {}

  private ToolTables() {}

  static void generated() {
    start();
    harden("`examples/modexp/src`", "../examples/modexp/src");
    for (int count : List.of(200, 2_000)) {
      String source = method(count, i -> LINES.get(i % LINES.size()).formatted(i + 3), "");
      harden("one method of " + count + " lines, three in four leaking", source);
    }
    for (int depth : List.of(25, 100, 400)) {
      harden(
          "secret branches nested " + depth + " deep",
          method(
              depth, i -> "if (s > %d) { x += %1$d; if (y == %1$d) return 1;".formatted(i), "}"));
    }
    for (int depth : List.of(25, 100)) {
      String loop = "for (int i%d = 0; i%1$d < p; i%1$d++) { if (s == i%1$d) break; x++;";
      harden(
          "loops with secret exits, nested " + depth + " deep",
          method(depth, loop::formatted, "}"));
    }
    row(
        "`harden --detect-faults`, `examples/chacha20/src`",
        3,
        hardening("../examples/chacha20/src", "--detect-faults"));
    for (String command :
        List.of("check", "verify", "verify --machine", "trace", "measure", "inject")) {
      String inputs = command.equals("check") ? "" : " --inputs Montgomery#inputs";
      String line = LAUNCHER + " " + command + " ../examples/montgomery/src" + inputs;
      row("`" + command + "`, `examples/montgomery/src`", 3, List.of(line.split(" ", -1)));
    }
  }

  static void library() {
    start();
    Path tree = WORK.resolve("tree");
    run(
        List.of(
            "mvn",
            "--quiet",
            "dependency:unpack",
            "-Dartifact=" + LIBRARY,
            "-DoutputDirectory=" + tree,
            "-Dmdep.unpack.includes=org/**/*.java",
            "-DmarkersDirectory=" + WORK));
    List<Path> files = SourceTree.of(List.of(tree)).files();
    Path list = WORK.resolve("files");
    TextFiles.write(list, files.stream().map(file -> file + "\n").collect(joining()));
    String javac = Path.of(System.getProperty("java.home"), "bin", "javac").toString();
    row(
        "`javac` on its " + files.size() + " files",
        1,
        List.of(javac, "-encoding", "UTF-8", "-d", WORK.resolve("classes").toString(), "@" + list));
    row(
        "`harden`, with the marks of the AES and IDEA trials",
        3,
        hardening(
            tree.toString(),
            "--marks=" + TRIALS + "aes/evenstep.marks",
            "--marks=" + TRIALS + "idea/evenstep.marks"));
    files.forEach(ToolTables::markByteArrays);
    row(
        "`check`, with every `byte[]` parameter secret",
        1,
        List.of(LAUNCHER, "check", tree.toString()));
  }

  private static void start() {
    FileUtils.deleteQuietly(WORK.toFile());
    TextFiles.write(WORK.resolve("cost"), "");
    run(List.of(LAUNCHER, "--version")); // The launcher may have to build first.
    Study.header(List.of("Job", "Seconds", "MB"));
  }

  /** Writes a class whose one method has so many lines, and as many ends after them. */
  private static String method(int count, IntFunction<String> line, String end) {
    Path file = WORK.resolve("Generated.java");
    TextFiles.write(
        file,
        """
        class Generated {
        static int run(@evenstep.Secret int s, int[] a, int p) {
        int x = 0, y = 1;
        %s
        %s
        return x + y + p;
        }
        }
        """
            .formatted(
                IntStream.range(0, count).mapToObj(line).collect(joining("\n")),
                end.repeat(count)));
    return file.toString();
  }

  private static void markByteArrays(Path file) {
    String text = new String(TextFiles.bytes(file), ISO_8859_1);
    String parameter = "(?<=[(,])\\s*(final )?byte\\[]\\s+\\w+\\s*(?=[,)])";
    try {
      Files.writeString(file, text.replaceAll(parameter, "@evenstep.Secret $0"), ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void harden(String input, String path) {
    row("`harden`, " + input, 3, hardening(path));
  }

  private static List<String> hardening(String... arguments) {
    return Stream.concat(
            Stream.of(LAUNCHER, "harden", "-o", WORK.resolve("out").toString()),
            Stream.of(arguments))
        .toList();
  }

  /** The run of median time. */
  private static void row(String job, int runs, List<String> command) {
    List<Cost> costs = new ArrayList<>();
    for (int i = 0; i < runs; i++) {
      FileUtils.deleteQuietly(WORK.resolve("out").toFile());
      costs.add(cost(command));
    }
    costs.sort(Comparator.comparingDouble(Cost::seconds));
    Cost median = costs.get(runs / 2);
    Study.row(
        List.of(
            job,
            String.format(Locale.ROOT, "%.1f", median.seconds),
            String.valueOf(median.kilobytes / 1024)));
  }

  private static Cost cost(List<String> command) {
    Path file = WORK.resolve("cost");
    run(
        Stream.concat(
                Stream.of("time", "-q", "-f", "%e %M", "-o", file.toString()), command.stream())
            .toList());
    String[] figures = TextFiles.read(file).strip().split(" ", -1);
    return new Cost(Double.parseDouble(figures[0]), Long.parseLong(figures[1]));
  }

  private static void run(List<String> command) {
    Path log = WORK.resolve("log");
    try {
      Process process =
          new ProcessBuilder(command)
              .redirectErrorStream(true)
              .redirectOutput(log.toFile())
              .start();
      // These two are there to find something.
      boolean finds = command.contains("check") || command.contains("inject");
      if (process.onExit().join().exitValue() > (finds ? 1 : 0)) {
        throw new IllegalStateException(command + " failed; see " + log);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
