package dev.evenstep.maven;

import dev.evenstep.core.api.BadInputException;
import dev.evenstep.core.api.NoSecretsException;
import dev.evenstep.core.api.Request;
import dev.evenstep.core.api.Strategy;
import dev.evenstep.core.io.SourceTree;
import dev.evenstep.core.io.Sources;
import dev.evenstep.verifier.Verification;
import dev.evenstep.verifier.branches.Recording;
import dev.evenstep.verifier.branches.TraceFile;
import dev.evenstep.verifier.verify.Code;
import dev.evenstep.verifier.verify.Evidence;
import dev.evenstep.verifier.verify.Evidence.Verdict;
import dev.evenstep.verifier.verify.EvidenceReport;
import dev.evenstep.verifier.verify.Refusal;
import dev.evenstep.verifier.verify.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/**
 * Runs methods on many secrets, and fails the build unless their traces agree and, if the build
 * hardens them, their outcomes equal the original's. An inconclusive answer fails it too.
 */
@Mojo(
    name = "verify",
    defaultPhase = LifecyclePhase.VERIFY,
    requiresDependencyResolution = ResolutionScope.COMPILE,
    threadSafe = true)
public final class VerifyMojo extends EvenstepMojo {
  /** The method to run, as Type#method. By default, every method that is given a secret. */
  @Parameter(property = "evenstep.entry")
  private @Nullable String entry;

  /** A {@code static Object[] inputs(Random pub, Random sec)}, as Type#method. */
  @Parameter(property = "evenstep.inputs")
  private @Nullable String inputs;

  /** A further source file or folder, such as one of the tests' that holds the inputs method. */
  @Parameter(property = "evenstep.inputsSource")
  private @Nullable File inputsSource;

  /** Runs the sources as they are. By default it does so unless harden is part of the build. */
  @Parameter(property = "evenstep.asIs")
  private @Nullable Boolean asIs;

  /** Also single-steps the machine code of the interpreter, C1 and C2. */
  @Parameter(property = "evenstep.machine", defaultValue = "false")
  private boolean machine;

  /** Compares only so many instructions of each call. It implies machine. */
  @Parameter(property = "evenstep.machineCap")
  private @Nullable Long machineCap;

  /** The percentage of secret branches that must be seen both ways. */
  @Parameter(property = "evenstep.minCoverage", defaultValue = "" + Settings.MIN_COVERAGE)
  private int minCoverage;

  /** Gives up a run of the original after so many bytecode observations. */
  @Parameter(property = "evenstep.maxSteps", defaultValue = "" + Settings.MAX_STEPS)
  private long maxSteps;

  /** Runs only these inputs, such as 3:0,3:5, as a failure names them. */
  @Parameter(property = "evenstep.seeds")
  private List<String> seeds = List.of();

  /** A file saved by the trace command, to be replayed too. */
  @Parameter(property = "evenstep.trace")
  private @Nullable File trace;

  /** What harden uses unless its execution says otherwise. Only mask can be verified. */
  @Parameter(property = "evenstep.strategy", defaultValue = "mask")
  private String strategy;

  /** What harden uses unless its execution says otherwise. The twins are then verified too. */
  @Parameter(property = "evenstep.detectFaults", defaultValue = "false")
  private boolean detectFaults;

  @Override
  void run() throws MojoFailureException {
    CompilerSettings compiler = new CompilerSettings(project);
    Path copies = new HardenedCopies(Path.of(project.getBuild().getDirectory())).root();
    List<Path> roots =
        new ArrayList<>(new SourceRoots(project, copies, compiler.processorOutput()).originals());
    if (SourceTree.of(roots).files().isEmpty()) {
      getLog().info("No Java sources to verify.");
      return;
    }
    if (inputsSource != null) {
      roots.add(inputsSource.toPath());
    }
    try {
      List<Evidence> all =
          verification(request(Sources.read(SourceTree.of(roots), compiler.encoding())))
              .run(this::log);
      if (Verdict.ofAll(all) != Verdict.PASSED) {
        throw new MojoFailureException("Verification: " + EvidenceReport.tally(all) + ".");
      }
      getLog().info(EvidenceReport.tally(all) + ".");
    } catch (Refusal refusal) {
      report(refusal.outcome());
    } catch (NoSecretsException e) {
      getLog().info(NO_SECRETS);
    }
  }

  private Verification verification(Request request) {
    Recording recording = trace == null ? null : TraceFile.read(trace.toPath());
    Settings settings =
        new Settings(
            machine || machineCap != null,
            Objects.requireNonNullElse(machineCap, Settings.WHOLE_CALL),
            minCoverage,
            maxSteps,
            Settings.parseSeeds(seeds));
    return new Verification(request, entry, inputs, shipped(), recording, settings);
  }

  /** Passing code that the build does not ship would be no evidence at all. */
  private Code shipped() {
    List<PluginExecution> hardenings =
        project.getBuildPlugins().stream()
            .filter(plugin -> plugin.getArtifactId().equals("evenstep-maven-plugin"))
            .flatMap(plugin -> plugin.getExecutions().stream())
            .filter(run -> run.getGoals().contains("harden") && !"none".equals(run.getPhase()))
            .toList();
    if (!hardenings.stream()
        .allMatch(run -> setting(run, "strategy").orElse(strategy).equals(Strategy.MASK.id()))) {
      throw new BadInputException("verify needs the strategy mask; the others keep their branches");
    } else if (asIs == null ? hardenings.isEmpty() : asIs) {
      return Code.AS_IS;
    }
    boolean twins =
        hardenings.stream()
            .flatMap(run -> setting(run, "detectFaults").stream())
            .map(Boolean::parseBoolean)
            .findFirst()
            .orElse(detectFaults);
    return Code.of(false, twins);
  }

  private static Optional<String> setting(PluginExecution execution, String name) {
    return execution.getConfiguration() instanceof Xpp3Dom configuration
        ? Optional.ofNullable(configuration.getChild(name)).map(Xpp3Dom::getValue)
        : Optional.empty();
  }

  private void log(Evidence evidence) {
    Consumer<String> log = evidence.verdict() == Verdict.PASSED ? getLog()::info : getLog()::error;
    EvidenceReport.render(evidence).lines().forEach(log);
  }
}
