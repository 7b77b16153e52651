package dev.evenstep.verifier.branches;

import dev.evenstep.core.io.Ids;
import dev.evenstep.core.report.Json;
import dev.evenstep.verifier.branches.Recording.History;
import java.util.Map;

/** A study as JSON. Its figures are those of the first input. */
public final class StudyJson {
  private static final int VERSION = 1;

  private StudyJson() {}

  public static String render(Study study) {
    Recording recording = study.recording();
    Map<String, Object> report = Json.object("version", VERSION, "entry", recording.entry());
    report.put("code", Ids.of(recording.code()));
    report.put("seeds", recording.seeds().get(0).pair());
    report.put("secretsCompared", study.secretsCompared());
    report.put(
        "branches",
        recording.branches().entrySet().stream()
            .map(e -> branch(e.getValue(), String.valueOf(study.places().get(e.getKey()))))
            .toList());
    report.put("model", study.model());
    return Json.print(report);
  }

  private static Map<String, Object> branch(History history, String place) {
    Map<String, Object> branch = Json.object("at", place, "kind", Ids.of(history.kind()));
    if (!history.traces().isEmpty()) {
      branch.put("outcomes", history.traces().get(0).outcomes());
      branch.put("entries", history.traces().get(0).entries());
    }
    return branch;
  }
}
