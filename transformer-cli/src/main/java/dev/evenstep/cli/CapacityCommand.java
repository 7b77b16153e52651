package dev.evenstep.cli;

import dev.evenstep.core.api.BadInputException;
import dev.evenstep.core.io.FileErrors;
import dev.evenstep.leakage.estimate.Estimate;
import dev.evenstep.leakage.io.BadDataException;
import dev.evenstep.leakage.io.Data;
import dev.evenstep.leakage.io.DataFiles;
import dev.evenstep.leakage.io.Layout;
import dev.evenstep.leakage.report.Comparison;
import dev.evenstep.leakage.report.Summary;
import dev.evenstep.leakage.report.Variant;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "capacity",
    description = "Say whether a file of timings leaks, and how many bits.",
    footer = "  evenstep capacity timings.csv")
final class CapacityCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "A table, a file of leakiEst's, or JMH's JSON.")
  private Path file;

  @ArgGroup private LayoutOptions table = new LayoutOptions();
  @Mixin private LeakageOutput output;

  @Option(
      names = "--benchmark",
      paramLabel = "NAME",
      description = "The benchmark to take from a JMH file that holds several.")
  private @Nullable String benchmark;

  /** At most one of these. */
  static final class LayoutOptions {
    @Option(names = "--matrix", description = "Each row holds one secret's probabilities.")
    private boolean matrix;

    @Option(names = "--rows", description = "Each row is secret,time. Usually this is evident.")
    private boolean rows;

    @Option(names = "--columns", description = "Each column is a class. Usually this is evident.")
    private boolean columns;

    Layout layout() {
      return matrix ? Layout.MATRIX : rows ? Layout.ROWS : columns ? Layout.COLUMNS : Layout.AUTO;
    }
  }

  @Override
  public Integer call() {
    boolean html = output.wantsHtml();
    Data data = read();
    Summary summary;
    if (data instanceof Data.Sampled sampled) {
      Estimate estimate = Estimate.of(sampled.samples());
      summary = Summary.of(estimate).with("read as", sampled.format());
      Variant only = new Variant("samples", estimate, Double.NaN);
      output.writeHtml(new Comparison(file.toString(), List.of(only)));
    } else if (html) {
      throw new BadInputException(file + ": --html draws samples, but this is a channel's matrix");
    } else {
      summary = Summary.of(((Data.Exact) data).channel());
    }
    terminal().out(output.isJson() ? summary.json() : summary.text());
    return LeakageOutput.status(summary.verdict());
  }

  private Data read() {
    try {
      return DataFiles.read(file, table.layout(), benchmark);
    } catch (BadDataException e) {
      throw new BadInputException(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw FileErrors.cannot("read", file, e);
    }
  }
}
