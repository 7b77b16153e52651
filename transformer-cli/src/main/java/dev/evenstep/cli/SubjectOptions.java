package dev.evenstep.cli;

import dev.evenstep.core.api.Request;
import dev.evenstep.harness.Javac;
import dev.evenstep.harness.Program;
import dev.evenstep.harness.Subject;
import dev.evenstep.harness.Subjects;
import dev.evenstep.verifier.verify.Build;
import dev.evenstep.verifier.verify.Code;
import dev.evenstep.verifier.verify.Refusal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that runs the user's code. */
final class SubjectOptions {
  @Mixin private SourceOptions input;

  @Option(
      names = "--entry",
      paramLabel = "TYPE#METHOD",
      description = "The method to run (default: each, or the only one, that is given a secret).")
  private @Nullable String entry;

  @Option(
      names = "--inputs",
      paramLabel = "TYPE#METHOD",
      description =
          "A `static Object[] inputs(Random pub, Random sec)` that draws the entry's arguments."
              + " Without it, they are drawn from their types.")
  private @Nullable String inputs;

  @Option(names = "--as-is", description = "Run the sources as they are, without hardening them.")
  private boolean asIs;

  /** The sources as they were written, compiled, and the method to run in them. */
  record Loaded(Request request, Program original, Subject subject) {
    Build build(Code code) throws Refusal {
      return Build.of(request, original, code);
    }
  }

  boolean asIs() {
    return asIs;
  }

  @Nullable String entry() {
    return entry;
  }

  @Nullable String inputs() {
    return inputs;
  }

  Request request(Terminal terminal) {
    return input.request(input.read(), terminal);
  }

  Loaded load(Terminal terminal) {
    Request request = request(terminal);
    Program original = Javac.compile(request.sources(), request.classPath());
    return new Loaded(
        request, original, new Subjects(original, request.marks()).only(entry, inputs));
  }
}
