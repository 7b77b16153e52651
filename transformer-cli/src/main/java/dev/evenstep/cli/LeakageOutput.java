package dev.evenstep.cli;

import dev.evenstep.core.api.BadInputException;
import dev.evenstep.core.io.TextFiles;
import dev.evenstep.leakage.estimate.Verdict;
import dev.evenstep.leakage.report.Comparison;
import dev.evenstep.leakage.report.HtmlReport;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that reports a capacity. */
final class LeakageOutput {
  @Mixin private JsonOption format;

  @Option(names = "--html", paramLabel = "FILE", description = "Also write a page with charts.")
  private @Nullable Path html;

  static int status(Verdict verdict) {
    return switch (verdict) {
      case NO_LEAK -> ExitStatus.OK;
      case INCONCLUSIVE -> ExitStatus.INCONCLUSIVE;
      case LEAK -> ExitStatus.LEAKS;
    };
  }

  /** Checked before any work, and so that a slip cannot replace a source or the samples. */
  static void requireOutput(@Nullable Path file, String suffix) {
    if (file != null && (Files.isDirectory(file) || !file.toString().endsWith(suffix))) {
      throw new BadInputException(file + ": expected the name of a " + suffix + " file to write");
    }
  }

  boolean isJson() {
    return format.isJson();
  }

  boolean wantsHtml() {
    requireOutput(html, ".html");
    return html != null;
  }

  void writeHtml(Comparison comparison) {
    writeHtml(List.of(comparison));
  }

  void writeHtml(List<Comparison> comparisons) {
    if (html != null) {
      TextFiles.write(html, HtmlReport.render(comparisons));
    }
  }
}
