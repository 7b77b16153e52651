package dev.evenstep.verifier.verify;

import dev.evenstep.core.api.Location;
import dev.evenstep.core.io.Ids;
import dev.evenstep.core.report.Json;
import dev.evenstep.harness.Seeds;
import dev.evenstep.verifier.verify.Evidence.Check;
import dev.evenstep.verifier.verify.Evidence.Verdict;
import java.util.List;
import java.util.Map;

/** Evidence as JSON. */
public final class EvidenceJson {
  private static final int VERSION = 1;

  private EvidenceJson() {}

  public static String render(List<Evidence> all) {
    Map<String, Object> report = Json.object("version", VERSION);
    report.put("verdict", Ids.of(Verdict.ofAll(all)));
    report.put("entries", all.stream().map(EvidenceJson::entry).toList());
    return Json.print(report);
  }

  /** The place of a line, and its text. */
  public static Map<String, Object> line(Location at) {
    return Json.object(
        "file", at.file().toString(), "line", at.line(), "text", at.sourceLine().strip());
  }

  private static Map<String, Object> entry(Evidence evidence) {
    Map<String, Object> entry = Json.object("entry", evidence.entry().signature());
    entry.put("code", Ids.of(evidence.code()));
    entry.put("verdict", Ids.of(evidence.verdict()));
    entry.put("checks", evidence.checks().stream().map(EvidenceJson::check).toList());
    entry.put(
        "coverage",
        evidence.coverage().lines().stream()
            .map(line -> Json.object("at", line(line.at()), "seen", Ids.of(line.seen())))
            .toList());
    return entry;
  }

  private static Map<String, Object> check(Check check) {
    Map<String, Object> members = Json.object("name", check.name());
    members.put("verdict", Ids.of(check.verdict()));
    members.put("text", check.text());
    members.put("seeds", check.seeds().stream().map(Seeds::pair).toList());
    if (check.at() != null) {
      members.put("at", line(check.at()));
    }
    return members;
  }
}
