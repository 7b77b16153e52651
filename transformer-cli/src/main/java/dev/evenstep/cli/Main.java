package dev.evenstep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.evenstep.core.api.BadInputException;
import dev.evenstep.core.api.Rule;
import dev.evenstep.core.api.Strategy;
import dev.evenstep.core.report.Product;
import dev.evenstep.leakage.fork.Tier;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. It picks the command, and turns every failure into a message and a status. */
@Command(
    name = "evenstep",
    description = "Finds and removes timing side channels in Java sources.",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    abbreviateSynopsis = true,
    sortOptions = false,
    synopsisSubcommandLabel = "COMMAND",
    footerHeading = "%nExample:%n",
    footer = "  evenstep check src/main/java",
    usageHelpWidth = 100,
    versionProvider = Main.Version.class,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      ExitStatus.OK + ":clean, or done",
      ExitStatus.LEAKS + ":leaks found or left, or faults that got through",
      ExitStatus.BAD_INPUT + ":bad input or usage",
      ExitStatus.INCONCLUSIVE + ":inconclusive",
      ExitStatus.FAULT + ":a fault of Evenstep's own"
    },
    subcommands = {CheckCommand.class, HardenCommand.class})
public final class Main {
  private final Terminal terminal;

  private Main(Terminal terminal) {
    this.terminal = terminal;
  }

  public static void main(String[] args) {
    System.exit(run(open(FileDescriptor.out), open(FileDescriptor.err), args));
  }

  static int run(PrintStream out, PrintStream err, String... args) {
    Main main = new Main(new Terminal(out, err));
    int status;
    try {
      // CommandLine.execute would answer some failures with a stack trace and the status for leaks.
      status = new CommandLine.RunLast().execute(main.commandLine(out, err, args).parseArgs(args));
    } catch (ParameterException e) {
      status = args.length == 0 ? showUsage(e.getCommandLine()) : main.misuse(e);
    } catch (CommandLine.ExecutionException e) {
      status = main.fail(Objects.requireNonNullElse(e.getCause(), e));
    } catch (RuntimeException | Error e) {
      status = main.fail(e);
    }
    // A report that was cut short, say by a full disk, must not pass for a whole one.
    return out.checkError() && status == ExitStatus.OK
        ? main.fail(new BadInputException("cannot write to standard output"))
        : status;
  }

  Terminal terminal() {
    return terminal;
  }

  @Option(
      names = "--color",
      paramLabel = "WHEN",
      scope = ScopeType.INHERIT,
      completionCandidates = Choices.Colours.class,
      description = "One of ${COMPLETION-CANDIDATES}. The default, auto, honours NO_COLOR.")
  void colour(Terminal.Colour colour) {
    terminal.setColour(colour);
  }

  /** UTF-8 in every locale, as JSON and SARIF require. */
  private static PrintStream open(FileDescriptor stream) {
    return new PrintStream(new FileOutputStream(stream), true, UTF_8);
  }

  private CommandLine commandLine(PrintStream out, PrintStream err, String... args) {
    CommandLine line = new CommandLine(this);
    // Reading a command's annotations takes time, which check and harden should not spend.
    if (args.length == 0 || !(args[0].equals("check") || args[0].equals("harden"))) {
      List.of(
              VerifyCommand.class,
              TraceCommand.class,
              MeasureCommand.class,
              CapacityCommand.class,
              InjectCommand.class,
              ClasspathCommand.class,
              ExplainCommand.class,
              CompletionCommand.class,
              CommandLine.HelpCommand.class)
          .forEach(command -> line.addSubcommand(new CommandLine(command)));
    }
    return line.setOut(new PrintWriter(out, true, UTF_8))
        .setErr(new PrintWriter(err, true, UTF_8))
        .setColorScheme(CommandLine.Help.defaultColorScheme(Ansi.OFF))
        .registerConverter(Charset.class, Choices::encoding)
        .registerConverter(Format.class, Choices.of(Format.class))
        .registerConverter(JsonOption.Form.class, Choices.of(JsonOption.Form.class))
        .registerConverter(Tier.class, Choices.of(Tier.class))
        .registerConverter(Rule.class, Choices.of(Rule.class))
        .registerConverter(Strategy.class, Choices.of(Strategy.class))
        .registerConverter(Terminal.Colour.class, Choices.of(Terminal.Colour.class));
  }

  private static int showUsage(CommandLine command) {
    command.usage(command.getErr());
    return ExitStatus.BAD_INPUT;
  }

  private int misuse(ParameterException e) {
    CommandLine command = e.getCommandLine();

    terminal.err(terminal.text().error(String.valueOf(e.getMessage())));
    UnmatchedArgumentException.printSuggestions(e, command.getErr());
    terminal.err("See `" + command.getCommandSpec().qualifiedName() + " --help`.\n");
    return ExitStatus.BAD_INPUT;
  }

  private int fail(Throwable failure) {
    if (failure instanceof BadInputException problem) {
      terminal.err(terminal.text().error(problem));
      return ExitStatus.BAD_INPUT;
    }
    if (failure instanceof CommandLine.InitializationException
        && failure.getCause() instanceof IOException) {
      // An @argfile that cannot be read.
      terminal.err(terminal.text().error(String.valueOf(failure.getMessage())));
      return ExitStatus.BAD_INPUT;
    }
    terminal.fault(failure);
    return ExitStatus.FAULT;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"evenstep " + Product.version()};
    }
  }
}
