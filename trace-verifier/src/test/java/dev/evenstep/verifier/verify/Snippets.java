package dev.evenstep.verifier.verify;

import dev.evenstep.core.api.Request;
import dev.evenstep.core.api.SourceFile;
import dev.evenstep.core.io.MarksFile;
import dev.evenstep.verifier.Verification;
import dev.evenstep.verifier.verify.Evidence.Check;
import java.nio.file.Path;
import java.util.List;

/** Verifies the method {@code run} of a class {@code S}, given the class's members. */
public final class Snippets {
  private Snippets() {}

  /** The members begin on line 2. */
  public static Request request(String members, String marks) {
    String text = "import evenstep.*; import java.util.*; final class S {\n" + members + "\n}\n";
    return new Request(
        List.of(new SourceFile(Path.of("S.java"), text)),
        List.of(),
        MarksFile.parse(Path.of("marks"), marks),
        step -> {});
  }

  static Evidence asIs(String members) throws Refusal {
    return verify(request(members, ""), true, Settings.DEFAULT);
  }

  static Evidence hardened(String members) throws Refusal {
    return verify(request(members, ""), false, Settings.DEFAULT);
  }

  static Evidence verify(Request request, boolean asIs, Settings settings) throws Refusal {
    String inputs = request.sources().get(0).text().contains("] inputs(") ? "S#inputs" : null;
    return new Verification(request, "S#run", inputs, Code.of(asIs, false), null, settings)
        .run(each -> {})
        .get(0);
  }

  static Check check(Evidence evidence, String name) {
    return evidence.checks().stream()
        .filter(check -> check.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new AssertionError(EvidenceReport.render(evidence)));
  }
}
