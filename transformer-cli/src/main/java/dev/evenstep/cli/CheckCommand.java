package dev.evenstep.cli;

import dev.evenstep.core.Evenstep;
import dev.evenstep.core.report.Baseline;
import dev.evenstep.core.report.Outcome;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "check",
    description = "Report each place where timing can reveal a secret.",
    footer = "  evenstep check src/main/java --marks evenstep.marks -cp 'lib/*'")
final class CheckCommand extends Subcommand {
  @Mixin private SourceOptions input;
  @Mixin private FormatOption format;
  @ArgGroup private BaselineOptions baselines = new BaselineOptions();

  /** At most one of these. */
  static final class BaselineOptions {
    @Option(
        names = "--baseline",
        paramLabel = "FILE",
        description = "Report only the leaks that FILE does not list.")
    private @Nullable Path read;

    @Option(
        names = "--write-baseline",
        paramLabel = "FILE",
        description = "List today's leaks in FILE, and succeed.")
    private @Nullable Path write;
  }

  @Override
  public Integer call() {
    Baseline known = baselines.read == null ? Baseline.EMPTY : Baseline.read(baselines.read);
    Outcome outcome = Outcome.of(Evenstep.check(input.request(input.read(), terminal())));
    if (baselines.write != null) {
      known = Baseline.write(baselines.write, outcome);
    }
    Outcome fresh = outcome.without(known);
    terminal().out(format.render(fresh, terminal()));
    return fresh.clean() ? ExitStatus.OK : ExitStatus.LEAKS;
  }
}
