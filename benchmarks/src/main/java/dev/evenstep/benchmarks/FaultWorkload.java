package dev.evenstep.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.evenstep.core.api.Request;
import dev.evenstep.core.api.Strategy;
import dev.evenstep.core.io.Ids;
import dev.evenstep.core.io.Sources;
import dev.evenstep.harness.Subject;
import java.nio.file.Path;
import java.util.List;

/** The folders of {@code examples/} on which the detection of faults is measured. */
public enum FaultWorkload {
  MODEXP("ModExp", "power"),
  MONTGOMERY("Montgomery", "multiply"),
  CHACHA20("ChaCha20", "encrypt"),
  X25519("Field25519", "multiply");

  static final String MASKED = "mask";
  static final String TWINNED = "detect-faults";

  private final String type;
  private final String method;

  FaultWorkload(String type, String method) {
    this.type = type;
    this.method = method;
  }

  String variants() {
    return "faults-" + Ids.of(this);
  }

  Request request() {
    return Request.of(
        Sources.read(List.of(Path.of("..", "examples", Ids.of(this), "src")), UTF_8).files());
  }

  void compile() {
    Request request = request();
    Build.writeAsIs(request, variants());
    Build.write(Build.harden(request, Strategy.MASK, false), variants(), MASKED);
    Build.write(Build.harden(request, Strategy.MASK, true), variants(), TWINNED);
  }

  Subject subject() {
    return Build.subject(variants(), type, method);
  }
}
