package dev.evenstep.cli;

import dev.evenstep.verifier.Verification;
import dev.evenstep.verifier.branches.TraceFile;
import dev.evenstep.verifier.verify.Code;
import dev.evenstep.verifier.verify.Evidence;
import dev.evenstep.verifier.verify.EvidenceJson;
import dev.evenstep.verifier.verify.EvidenceReport;
import dev.evenstep.verifier.verify.Refusal;
import dev.evenstep.verifier.verify.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "verify",
    description = "Run the code on many secrets, and compare its outcomes and traces.",
    footer = "  evenstep verify src/main/java --entry Pin#matches --machine")
final class VerifyCommand extends Subcommand {
  @Mixin private SubjectOptions subject;
  @Mixin private TwinsOption twins;
  @Mixin private RunOptions runs;
  @Mixin private JsonOption format;

  @Option(
      names = "--machine",
      description = "Also single-step the machine code of the interpreter, C1 and C2.")
  private boolean machine;

  @Option(
      names = "--machine-cap",
      paramLabel = "N",
      description = "As --machine, but compare only the first N instructions of each call.")
  private @Nullable Long machineCap;

  @Option(
      names = "--min-coverage",
      paramLabel = "PERCENT",
      description =
          "The share of secret branches that must be seen both ways (default: ${DEFAULT-VALUE}).")
  private int minCoverage = Settings.MIN_COVERAGE;

  @Option(
      names = "--trace",
      paramLabel = "FILE",
      description = "Also replay what the trace command saved, for the method that FILE names.")
  private @Nullable Path trace;

  @Override
  public Integer call() {
    return RunOptions.quietly(terminal(), this::verify);
  }

  private int verify() throws Refusal {
    Settings settings =
        runs.settings(
            machine || machineCap != null,
            Objects.requireNonNullElse(machineCap, Settings.WHOLE_CALL),
            minCoverage);
    List<Evidence> all =
        new Verification(
                subject.request(terminal()),
                subject.entry(),
                subject.inputs(),
                Code.of(subject.asIs(), twins.given()),
                trace == null ? null : TraceFile.read(trace),
                settings)
            .run(this::show);
    terminal().out(format.isJson() ? EvidenceJson.render(all) : EvidenceReport.tally(all) + ".\n");
    return switch (Evidence.Verdict.ofAll(all)) {
      case PASSED -> ExitStatus.OK;
      case INCONCLUSIVE -> ExitStatus.INCONCLUSIVE;
      case FAILED -> ExitStatus.LEAKS;
    };
  }

  private void show(Evidence evidence) {
    if (!format.isJson()) {
      terminal().out(EvidenceReport.render(evidence) + "\n");
    }
  }
}
