package dev.evenstep.verifier.faults;

import dev.evenstep.core.io.Ids;
import dev.evenstep.core.report.Json;
import dev.evenstep.core.report.Style;
import dev.evenstep.verifier.verify.Code;
import dev.evenstep.verifier.verify.EvidenceJson;
import dev.evenstep.verifier.verify.EvidenceReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A tally as text, or as JSON. */
public final class TallyReport {
  private static final int VERSION = 1;
  private static final int MOST_LINES = 20;

  private TallyReport() {}

  public static String text(Tally tally) {
    List<String> lines = new ArrayList<>();
    lines.add(
        "%s, %s: %d faults, in runs of about %d bytecodes"
            .formatted(
                tally.entry().signature(), tally.code().label(), tally.runs(), tally.steps()));
    for (Effect effect : Effect.values()) {
      lines.add(
          String.format(
              Locale.ROOT,
              "  %-12s%7d%8.2f%%",
              Ids.of(effect),
              tally.count(effect),
              tally.percent(effect)));
    }
    List<Tally.Escape> escapes = tally.escapes();
    if (!escapes.isEmpty()) {
      lines.add("Corruption got through at:");
    }
    for (Tally.Escape escape : escapes.subList(0, Math.min(MOST_LINES, escapes.size()))) {
      String inside = escape.inside() == null ? "" : " (inside " + escape.inside() + ")";
      lines.add("%7d  %s%s".formatted(escape.count(), EvidenceReport.quote(escape.at()), inside));
    }
    if (escapes.size() > MOST_LINES) {
      lines.add("  and " + (escapes.size() - MOST_LINES) + " more, which --format json lists");
    }
    return lines.stream().map(line -> Style.printable(line) + "\n").collect(Collectors.joining());
  }

  public static String json(Tally tally) {
    Map<String, Object> report =
        Json.object("version", VERSION, "entry", tally.entry().signature());
    report.put("asIs", tally.code() == Code.AS_IS);
    report.put("seed", tally.seed());
    report.put("inputs", tally.inputs());
    report.put("steps", tally.steps());
    report.put("runs", tally.runs());
    Stream.of(Effect.values()).forEach(effect -> report.put(Ids.of(effect), tally.count(effect)));
    report.put("lines", tally.escapes().stream().map(TallyReport::line).toList());
    return Json.print(report);
  }

  private static Map<String, Object> line(Tally.Escape escape) {
    Map<String, Object> line = EvidenceJson.line(escape.at());
    Stream.ofNullable(escape.inside()).forEach(method -> line.put("inside", method));
    line.put("corrupted", escape.count());
    return line;
  }
}
