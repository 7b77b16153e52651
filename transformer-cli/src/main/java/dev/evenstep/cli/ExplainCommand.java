package dev.evenstep.cli;

import dev.evenstep.core.api.Rule;
import dev.evenstep.core.report.Product;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "explain",
    description = "Say why a rule matters and what to do about it.",
    footer = "  evenstep explain secret-index")
final class ExplainCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "RULE",
      completionCandidates = Choices.Rules.class,
      description = "Such as secret-branch. Without one, list the rules.")
  private @Nullable Rule rule;

  @Override
  public Integer call() {
    if (rule != null) {
      terminal().out(Product.page(rule));
    } else {
      for (Rule each : Rule.values()) {
        terminal().out("%-24s%s\n".formatted(each.id(), each.summary()));
      }
    }
    return ExitStatus.OK;
  }
}
