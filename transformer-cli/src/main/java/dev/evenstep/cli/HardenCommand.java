package dev.evenstep.cli;

import dev.evenstep.core.Evenstep;
import dev.evenstep.core.api.Hardening;
import dev.evenstep.core.api.Strategy;
import dev.evenstep.core.io.OutputFolder;
import dev.evenstep.core.io.Sources;
import dev.evenstep.core.report.Outcome;
import dev.evenstep.core.report.UnifiedDiff;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "harden",
    description = "Write copies of the sources with the leaks removed.",
    footer = "  evenstep harden src/main/java -o hardened")
final class HardenCommand extends Subcommand {

  @Mixin private SourceOptions input;
  @Mixin private FormatOption format;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "Where to write all the sources, by package.")
  private @Nullable Path output;

  @Option(
      names = "--strategy",
      paramLabel = "NAME",
      completionCandidates = Choices.Strategies.class,
      description = "One of ${COMPLETION-CANDIDATES}. Only mask, the default, removes branches.")
  private Strategy strategy = Strategy.MASK;

  @Mixin private TwinsOption twins;

  @Option(
      names = "--diff",
      description = "Print the changes as a unified diff. The report goes to standard error.")
  private boolean diff;

  @Override
  public Integer call() {
    if (output == null && !diff) {
      throw misuse("give -o DIR, --diff, or both");
    }
    Sources sources = input.read();
    OutputFolder folder = output == null ? null : OutputFolder.at(output, sources.tree());
    Hardening hardening =
        Evenstep.harden(input.request(sources, terminal()), strategy, twins.given());
    Outcome outcome = Outcome.of(hardening);
    if (outcome.clean() && folder != null) {
      folder.write(sources.encode(hardening.files()));
    }

    String report = format.render(outcome, terminal());
    if (diff) {
      terminal().out(UnifiedDiff.of(hardening.files()).getBytes(input.encoding()));
      terminal().err(report);
    } else {
      terminal().out(report);
    }
    if (!outcome.clean()) {
      terminal().err("Nothing was written, because not every leak can be removed.\n");
      return ExitStatus.LEAKS;
    }
    return ExitStatus.OK;
  }
}
