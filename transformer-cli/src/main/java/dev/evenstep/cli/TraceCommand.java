package dev.evenstep.cli;

import dev.evenstep.verifier.branches.Recording;
import dev.evenstep.verifier.branches.Study;
import dev.evenstep.verifier.branches.StudyJson;
import dev.evenstep.verifier.branches.StudyReport;
import dev.evenstep.verifier.branches.TraceFile;
import dev.evenstep.verifier.verify.Build;
import dev.evenstep.verifier.verify.Code;
import dev.evenstep.verifier.verify.Refusal;
import dev.evenstep.verifier.verify.Settings;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "trace",
    description = "Record and compress each branch's outcomes, and say what they follow.",
    footer = "  evenstep trace src/main/java --entry Pin#matches -o matches.trace")
final class TraceCommand extends Subcommand {
  @Mixin private SubjectOptions subject;
  @Mixin private TwinsOption twins;
  @Mixin private RunOptions runs;
  @Mixin private JsonOption format;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Save the traces, for verify --trace.")
  private @Nullable Path output;

  @Override
  public Integer call() {
    return RunOptions.quietly(terminal(), this::trace);
  }

  private int trace() throws Refusal {
    Settings settings = runs.settings(false, Settings.WHOLE_CALL, Settings.MIN_COVERAGE);
    Code code = Code.of(subject.asIs(), twins.given());
    SubjectOptions.Loaded loaded = subject.load(terminal());
    try (Build build = loaded.build(code)) {
      Study study = Study.of(build, loaded.subject(), settings);
      if (output != null) {
        TraceFile.write(output, study.recording());
      }
      terminal().out(format.isJson() ? StudyJson.render(study) : StudyReport.render(study));
      if (study.recording().count(Recording.Kind.SECRET) > 0) {
        return ExitStatus.LEAKS;
      }
      return study.secretsCompared() ? ExitStatus.OK : ExitStatus.INCONCLUSIVE;
    }
  }
}
