package dev.evenstep.verifier;

import dev.evenstep.core.api.BadInputException;
import dev.evenstep.core.api.Request;
import dev.evenstep.harness.Javac;
import dev.evenstep.harness.Program;
import dev.evenstep.harness.Subject;
import dev.evenstep.harness.Subjects;
import dev.evenstep.verifier.branches.Recording;
import dev.evenstep.verifier.branches.Replay;
import dev.evenstep.verifier.verify.Build;
import dev.evenstep.verifier.verify.Code;
import dev.evenstep.verifier.verify.Evidence;
import dev.evenstep.verifier.verify.Refusal;
import dev.evenstep.verifier.verify.Settings;
import dev.evenstep.verifier.verify.Verifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A whole verification, as the command, the Maven goal and the assertion all ask for it.
 *
 * @param entry null for the recording's entry, or else for every method that is given a secret
 * @param recording to be replayed too; it says how to draw inputs, and whether to harden
 */
public record Verification(
    Request request,
    @Nullable String entry,
    @Nullable String inputs,
    Code code,
    @Nullable Recording recording,
    Settings settings) {
  /** Also hands over each method's evidence as soon as it is there. */
  public List<Evidence> run(Consumer<Evidence> listener) throws Refusal {
    Program original = Javac.compile(request.sources(), request.classPath());
    List<Subject> subjects = subjects(new Subjects(original, request.marks()));
    try (Build build = Build.of(request, original, recording == null ? code : recording.code())) {
      Verifier verifier = new Verifier(build, settings);
      List<Evidence> all = new ArrayList<>();
      for (Subject subject : subjects) {
        Evidence evidence = verifier.verify(subject);
        if (recording != null) {
          evidence = evidence.with(Replay.of(recording, build, subject, settings));
        }
        listener.accept(evidence);
        all.add(evidence);
      }
      return all;
    }
  }

  private List<Subject> subjects(Subjects all) {
    if (recording == null) {
      return all.chosen(entry, inputs);
    }
    Subject recorded = all.named(recording.entry(), recording.inputs());
    if (code != Code.HARDENED && code != recording.code()) {
      throw new BadInputException(
          "the trace is of the code %s, so it cannot be replayed on the code %s"
              .formatted(recording.code().label(), code.label()));
    }
    Subject asked =
        all.named(
            entry == null ? recording.entry() : entry,
            inputs == null ? recording.inputs() : inputs);
    if (!asked.equals(recorded)) {
      throw new BadInputException(
          "the trace was recorded for another entry or other inputs; leave those out, as it names its own");
    }
    return List.of(recorded);
  }
}
