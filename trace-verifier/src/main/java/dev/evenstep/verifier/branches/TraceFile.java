package dev.evenstep.verifier.branches;

import dev.evenstep.core.api.BadInputException;
import dev.evenstep.core.api.Location;
import dev.evenstep.core.io.Ids;
import dev.evenstep.core.io.TextFiles;
import dev.evenstep.harness.Seeds;
import dev.evenstep.verifier.branches.Recording.History;
import dev.evenstep.verifier.branches.Recording.Kind;
import dev.evenstep.verifier.trace.Branch;
import dev.evenstep.verifier.verify.Code;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A recording as a text file. docs/traces.md describes the format. */
public final class TraceFile {
  private static final int VERSION = 1;
  private static final int MOST_CHARACTERS = 4 << 20;

  private final Path file;
  private final List<String> lines;
  private int next;

  private TraceFile(Path file) {
    this.file = file;
    this.lines = TextFiles.read(file).lines().toList();
  }

  public static void write(Path file, Recording recording) {
    StringBuilder text = new StringBuilder("evenstep-trace " + VERSION + "\n");
    text.append("entry ").append(recording.entry()).append('\n');
    if (recording.inputs() != null) {
      text.append("inputs ").append(recording.inputs()).append('\n');
    }
    text.append("code ").append(Ids.of(recording.code())).append('\n');
    recording.seeds().forEach(seeds -> text.append("seeds " + seeds.pair() + "\n"));
    String method = "";
    for (Map.Entry<Branch.Id, History> branch : recording.branches().entrySet()) {
      if (!branch.getKey().method().equals(method)) {
        method = branch.getKey().method();
        text.append("\nmethod ").append(method).append('\n');
      }
      History history = branch.getValue();
      text.append("  branch " + branch.getKey().ordinal() + " " + Ids.of(history.kind()) + "\n");
      history.traces().stream()
          .limit(tracesWritten(history.kind(), recording.seeds()))
          .forEach(trace -> text.append("    ").append(TraceNotation.write(trace)).append('\n'));
    }
    if (text.length() > MOST_CHARACTERS) {
      throw new BadInputException(
          file + ": the traces are too long to save; trace a shorter input");
    }
    TextFiles.write(file, text + "\nend\n");
  }

  public static Recording read(Path file) {
    return new TraceFile(file).recording();
  }

  private static int tracesWritten(Kind kind, List<Seeds> seeds) {
    return switch (kind) {
      case SECRET -> 0;
      case FIXED -> 1;
      case PUBLIC, DECLASSIFIED -> seeds.size();
    };
  }

  private Recording recording() {
    String version =
        take("evenstep-trace (\\d+)", "`evenstep-trace 1`; this is no trace file").group(1);
    if (!version.equals(Integer.toString(VERSION))) {
      throw error(
          "this is version %s of the format, and this Evenstep reads version %d"
              .formatted(version, VERSION));
    }
    String entry = take("entry (\\S+)", "`entry Type#method`").group(1);
    String inputs = sees("inputs") ? take("inputs (\\S+)", "`inputs Type#method`").group(1) : null;
    Code code = Ids.parse(Code.class, take("code (\\S+)", "`code hardened`").group(1), this::error);
    List<Seeds> seeds = new ArrayList<>();
    do {
      Matcher pair = take("seeds (-?\\d{1,9}):(-?\\d{1,9})", "`seeds PUBLIC:SECRET`");
      seeds.add(new Seeds(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2))));
    } while (sees("seeds"));
    SortedMap<Branch.Id, History> branches = new TreeMap<>();
    while (sees("method")) {
      String method = take("method (.+)", "a method's name").group(1);
      while (sees("branch")) {
        branch(method, seeds, branches);
      }
    }
    take("end", "`method`, `branch` or `end`");
    if (!peek().isEmpty()) {
      next++;
      throw error("expected nothing after `end`");
    }
    return new Recording(entry, inputs, code, seeds, branches);
  }

  private void branch(String method, List<Seeds> seeds, Map<Branch.Id, History> branches) {
    Matcher head = take("branch (\\d{1,5}) (\\S+)", "`branch NUMBER KIND`");
    Branch.Id id = new Branch.Id(method, Integer.parseInt(head.group(1)));
    Kind kind = Ids.parse(Kind.class, head.group(2), this::error);
    if (branches.containsKey(id)) {
      throw error("this branch is listed twice");
    }
    List<CompressedTrace> traces = new ArrayList<>();
    while (traces.size() < tracesWritten(kind, seeds)) {
      try {
        traces.add(TraceNotation.read(take(".+", "a trace").group()));
      } catch (IllegalArgumentException e) {
        throw error(String.valueOf(e.getMessage()));
      }
    }
    branches.put(
        id,
        new History(
            kind, kind == Kind.FIXED ? Collections.nCopies(seeds.size(), traces.get(0)) : traces));
  }

  /** The next line that is neither blank nor a comment; empty at the end of the file. */
  private String peek() {
    while (next < lines.size()
        && (lines.get(next).isBlank() || lines.get(next).strip().startsWith("#"))) {
      next++;
    }
    return next < lines.size() ? lines.get(next).strip() : "";
  }

  private boolean sees(String keyword) {
    return peek().startsWith(keyword + " ");
  }

  private Matcher take(String form, String expected) {
    Matcher line = Pattern.compile(form).matcher(peek());
    next++;
    if (!line.matches()) {
      throw error(
          (next > lines.size() ? "the file ends early; expected " : "expected ") + expected);
    }
    return line;
  }

  /** At the line last taken. */
  private BadInputException error(String message) {
    String line = next > lines.size() ? "" : lines.get(next - 1);
    return new BadInputException(new Location(file, next, 1, line.length(), line), message);
  }
}
