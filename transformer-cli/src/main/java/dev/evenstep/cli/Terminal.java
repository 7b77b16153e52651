package dev.evenstep.cli;

import dev.evenstep.core.Unchecked;
import dev.evenstep.core.api.InternalFault;
import dev.evenstep.core.report.Style;
import dev.evenstep.core.report.TextReport;
import java.io.PrintStream;
import picocli.CommandLine.Help.Ansi;

/** Standard output, for a command's result, and standard error, for everything else. */
final class Terminal {
  private static final String DEBUG = "EVENSTEP_DEBUG";

  enum Colour {
    AUTO,
    ALWAYS,
    NEVER
  }

  private final PrintStream out;
  private final PrintStream err;
  private Colour colour = Colour.AUTO;

  Terminal(PrintStream out, PrintStream err) {
    this.out = out;
    this.err = err;
  }

  void setColour(Colour colour) {
    this.colour = colour;
  }

  TextReport text() {
    boolean coloured = colour == Colour.AUTO ? Ansi.AUTO.enabled() : colour == Colour.ALWAYS;
    return new TextReport(coloured ? Style.COLOURED : Style.PLAIN);
  }

  void out(String text) {
    out.print(text);
  }

  void out(byte[] bytes) {
    out.writeBytes(bytes);
  }

  void err(String text) {
    err.print(text);
  }

  void fault(Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      err(text().error("out of memory; give Java more, as in EVENSTEP_OPTS=-Xmx4g"));
      return;
    }
    String cause = failure instanceof InternalFault ? failure.getMessage() : failure.toString();
    err(text().error("a fault in Evenstep: " + cause));
    if (System.getenv(DEBUG) == null) {
      err("Please report it, with the output of a run with " + DEBUG + "=1.\n");
    } else {
      failure.printStackTrace(err);
      if (failure.getCause() instanceof Unchecked output) {
        err(output.text());
      }
    }
  }
}
