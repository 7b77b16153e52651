package dev.evenstep.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.evenstep.core.api.Request;
import dev.evenstep.core.api.Strategy;
import dev.evenstep.core.io.Ids;
import dev.evenstep.core.io.MarksFile;
import dev.evenstep.core.io.Sources;
import dev.evenstep.harness.Subject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The folders of {@code examples/} that stand for Mantel and Starostin's four benchmarks. */
public enum Example {
  MODEXP("ModExp", "power"),
  SHARE_VALUE("Portfolio", "shareValue"),
  KRUSKAL("Kruskal", "forest"),
  IDEA("Idea", "mulMod16");

  private final String type;
  private final String method;

  Example(String type, String method) {
    this.type = type;
    this.method = method;
  }

  String id() {
    return Ids.of(this);
  }

  Path folder() {
    return Path.of("..", "examples", id());
  }

  /** What the balancing strategies cannot treat is accepted in a marks file of their own. */
  Request request(Strategy strategy) {
    Path marks = folder().resolve("balancing.marks");
    return new Request(
        Sources.read(List.of(folder().resolve("src")), UTF_8).files(),
        List.of(),
        MarksFile.read(
            strategy != Strategy.MASK && Files.exists(marks) ? List.of(marks) : List.of()),
        step -> {});
  }

  Subject subject() {
    return Build.subject(id(), type, method);
  }
}
