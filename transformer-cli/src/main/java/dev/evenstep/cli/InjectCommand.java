package dev.evenstep.cli;

import dev.evenstep.harness.Subject;
import dev.evenstep.verifier.faults.Campaign;
import dev.evenstep.verifier.faults.Effect;
import dev.evenstep.verifier.faults.Inconclusive;
import dev.evenstep.verifier.faults.Tally;
import dev.evenstep.verifier.faults.TallyReport;
import dev.evenstep.verifier.verify.Build;
import dev.evenstep.verifier.verify.Code;
import dev.evenstep.verifier.verify.Refusal;
import dev.evenstep.verifier.verify.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "inject",
    description =
        "Harden with --detect-faults, flip one bit in each run, and count what comes of it.",
    footer = "  evenstep inject src/main/java --entry Pin#matches --max-corrupted 0.2")
final class InjectCommand extends Subcommand {
  @Mixin private SubjectOptions subject;
  @Mixin private RunOptions inputs;

  @Option(
      names = "--runs",
      paramLabel = "N",
      description = "How many faults to inject (default: ${DEFAULT-VALUE}).")
  private int runs = 10_000;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Chooses the faults (default: ${DEFAULT-VALUE}).")
  private long seed;

  @Option(
      names = "--max-corrupted",
      paramLabel = "PERCENT",
      description = "Exit with 1 if more of the runs end corrupted (default: 0).")
  private double maxCorrupted;

  @Mixin private JsonOption format;

  @Override
  public Integer call() {
    if (runs < 1 || runs > Campaign.MOST_RUNS) {
      throw misuse("--runs must be from 1 to " + Campaign.MOST_RUNS);
    } else if (!(maxCorrupted >= 0 && maxCorrupted <= 100)) {
      throw misuse("--max-corrupted is a percentage, from 0 to 100");
    }
    return RunOptions.quietly(terminal(), this::inject);
  }

  private int inject() throws Refusal {
    Settings settings = inputs.settings(false, Settings.WHOLE_CALL, Settings.MIN_COVERAGE);
    SubjectOptions.Loaded loaded = subject.load(terminal());
    Subject routine = loaded.subject();
    try (Build build = loaded.build(subject.asIs() ? Code.AS_IS : Code.TWINNED)) {
      Tally tally = Campaign.run(build, routine, settings, runs, seed);
      terminal().out(format.isJson() ? TallyReport.json(tally) : TallyReport.text(tally));
      return tally.percent(Effect.CORRUPTED) > maxCorrupted ? ExitStatus.LEAKS : ExitStatus.OK;
    } catch (Inconclusive e) {
      terminal()
          .err("Faults in " + routine.entry() + " cannot be counted: " + e.getMessage() + ".\n");
      return ExitStatus.INCONCLUSIVE;
    }
  }
}
