package dev.evenstep.leakage.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.evenstep.leakage.estimate.Samples;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Tells a file's format from its first lines, and reads it in one pass, so a pipe will do. */
public final class DataFiles {
  private static final int PREVIEW_CHARS = 1 << 16;

  private DataFiles() {}

  /**
   * Reads UTF-8, or UTF-16 with a byte-order mark.
   *
   * @param benchmark the benchmark to take from a JMH file that holds several
   * @throws BadDataException naming the file, the line and the cause
   */
  public static Data read(Path file, Layout layout, @Nullable String benchmark) throws IOException {
    try (BOMInputStream bytes =
            BOMInputStream.builder()
                .setInputStream(Files.newInputStream(file))
                .setByteOrderMarks(
                    ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        BufferedReader text =
            new BufferedReader(
                new InputStreamReader(
                    bytes, bytes.hasBOM() ? bytes.getBOMCharsetName() : UTF_8.name()))) {
      return read(text, layout, benchmark);
    } catch (BadDataException | IllegalArgumentException e) {
      throw new BadDataException(file + ": " + e.getMessage());
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** The samples as {@code secret,time} rows, in their order. */
  public static String toCsv(Samples samples) {
    List<String> names = samples.classes().stream().map(CSVFormat.DEFAULT::format).toList();
    StringBuilder text = new StringBuilder("secret,time");
    text.append(samples.unit().isEmpty() ? "\n" : " (" + samples.unit() + ")\n");
    for (int i = 0; i < samples.size(); i++) {
      text.append(names.get(samples.label(i))).append(',').append(samples.time(i)).append('\n');
    }
    return text.toString();
  }

  private static Data read(BufferedReader text, Layout layout, @Nullable String benchmark)
      throws IOException {
    List<String> preview = preview(text);
    String first = preview.get(0).strip();
    if (first.matches("[\\[{]\\s*([{\"\\]].*)?")) {
      return new Data.Sampled(JmhResults.read(text, benchmark), "JMH results, in forks");
    } else if (benchmark != null) {
      throw new BadDataException("only JMH's JSON holds benchmarks to choose from");
    } else if (LeakiEst.isChannel(first)) {
      return new Data.Exact(LeakiEst.channel(new Table(text, "|")));
    } else if (LeakiEst.isObservation(first)) {
      return new Data.Sampled(LeakiEst.observations(text), "leakiEst observations");
    }
    Table table = new Table(text, Table.delimiter(preview));
    return layout == Layout.MATRIX
        ? new Data.Exact(Matrices.read(table))
        : Timings.read(table, layout);
  }

  /** The first lines that hold anything. They remain to be read. */
  private static List<String> preview(BufferedReader text) throws IOException {
    char[] start = new char[PREVIEW_CHARS];
    text.mark(PREVIEW_CHARS + 1);
    String head = new String(start, 0, IOUtils.read(text, start));
    text.reset();
    if (head.indexOf(0) >= 0) {
      throw new BadDataException("this is not a text file");
    }
    List<String> lines = head.lines().filter(line -> !Table.isBlankOrComment(line)).toList();
    if (lines.isEmpty()) {
      throw new BadDataException("there are no samples");
    }
    return lines;
  }
}
