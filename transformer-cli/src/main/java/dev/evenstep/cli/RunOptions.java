package dev.evenstep.cli;

import dev.evenstep.verifier.verify.Refusal;
import dev.evenstep.verifier.verify.Settings;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options on single runs of the user's code, and a quiet place to make them. */
final class RunOptions {
  @Option(
      names = "--seeds",
      split = ",",
      paramLabel = "PUB:SEC",
      description = "Run only these inputs, as a failure names them.")
  private List<String> seeds = new ArrayList<>();

  @Option(
      names = "--max-steps",
      paramLabel = "N",
      description =
          "Give up a run of the original after N bytecode observations (default: ${DEFAULT-VALUE}).")
  private long maxSteps = Settings.MAX_STEPS;

  /** Work that runs the user's code, and gives an exit status. */
  interface Work {
    int run() throws Refusal;
  }

  Settings settings(boolean machine, long machineCap, int minCoverage) {
    return new Settings(machine, machineCap, minCoverage, maxSteps, Settings.parseSeeds(seeds));
  }

  /** What the user's code prints is dropped: it would bury the report, and may be secret. */
  static int quietly(Terminal terminal, Work work) {
    PrintStream out = System.out;
    PrintStream err = System.err;
    PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
    System.setOut(nowhere);
    System.setErr(nowhere);
    try {
      return work.run();
    } catch (Refusal refusal) {
      terminal.err(terminal.text().render(refusal.outcome()));
      terminal.err(refusal.getMessage() + " See --as-is.\n");
      return ExitStatus.LEAKS;
    } finally {
      System.setOut(out);
      System.setErr(err);
    }
  }
}
