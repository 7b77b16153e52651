package dev.evenstep.maven;

import dev.evenstep.core.Evenstep;
import dev.evenstep.core.api.BadInputException;
import dev.evenstep.core.api.Hardening;
import dev.evenstep.core.api.NoSecretsException;
import dev.evenstep.core.api.Strategy;
import dev.evenstep.core.io.Ids;
import dev.evenstep.core.io.SourceTree;
import dev.evenstep.core.io.Sources;
import dev.evenstep.core.report.Outcome;
import dev.evenstep.core.report.Product;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Writes hardened copies of the sources under target/evenstep/sources, and makes the compiler
 * compile them in place of the originals. A leak that cannot be removed fails the build.
 */
@Mojo(
    name = "harden",
    defaultPhase = LifecyclePhase.PROCESS_SOURCES,
    requiresDependencyResolution = ResolutionScope.COMPILE,
    threadSafe = true)
public final class HardenMojo extends EvenstepMojo {
  private static final Set<String> PHASES =
      Set.of("generate-sources", "process-sources", "generate-resources", "process-resources");

  /** One of mask, cross-copy, transactional and unify. Only mask removes branches. */
  @Parameter(property = "evenstep.strategy", defaultValue = "mask")
  private String strategy;

  /** Also computes each integer twice, and throws FaultDetectedError if the two differ. */
  @Parameter(property = "evenstep.detectFaults", defaultValue = "false")
  private boolean detectFaults;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  private MojoExecution execution;

  @Override
  void run() throws MojoFailureException {
    String phase = execution.getLifecyclePhase();
    if (phase != null && !PHASES.contains(phase)) {
      throw new BadInputException(
          "harden must run between generate-sources and compile, not in the phase " + phase);
    }
    CompilerSettings compiler = new CompilerSettings(project);
    HardenedCopies copies = new HardenedCopies(Path.of(project.getBuild().getDirectory()));
    SourceRoots roots = new SourceRoots(project, copies.root(), compiler.processorOutput());
    SourceTree tree = SourceTree.of(roots.originals());
    if (tree.files().isEmpty()) {
      getLog().info("No Java sources to harden.");
      return;
    }

    String inputs = describeInputs(tree, compiler.encoding());
    if (copies.wereMadeFrom(inputs)) {
      getLog().info("Nothing has changed since the last run.");
    } else {
      harden(Sources.read(tree, compiler.encoding()), copies);
      copies.recordMadeFrom(inputs);
    }
    if (!copies.exist()) {
      getLog().info(NO_SECRETS);
      return;
    }

    compiler.requireSupport();
    if (!copies.rewritten().isEmpty()) {
      require("evenstep-runtime");
    }
    if (copies.useFloatLibrary(compiler.encoding())) {
      require("evenstep-native-fp");
    }
    new ForeignClasses(project, copies).setAside(getLog());
    roots.switchToCopies();
  }

  private void harden(Sources sources, HardenedCopies copies) throws MojoFailureException {
    Strategy chosen =
        Ids.parse(Strategy.class, strategy, why -> new BadInputException("the strategy " + why));
    try {
      Hardening hardening = Evenstep.harden(request(sources), chosen, detectFaults);
      report(Outcome.of(hardening));
      copies.write(sources, hardening.files());
    } catch (NoSecretsException e) {
      copies.remove(sources.tree());
    }
  }

  /** Everything that the result depends on, down to Evenstep's own jars and the JDK. */
  private String describeInputs(SourceTree tree, Charset encoding) {
    List<Path> files = new ArrayList<>(tree.files());
    files.addAll(marksFiles());
    files.addAll(classPath());
    for (Artifact jar : execution.getMojoDescriptor().getPluginDescriptor().getArtifacts()) {
      files.add(jar.getFile().toPath());
    }
    return String.join(
        "\n",
        strategy,
        "detectFaults=" + detectFaults,
        encoding.name(),
        Runtime.version().toString(),
        FileStates.of(files));
  }

  private void require(String artifact) {
    String id = "dev.evenstep:" + artifact;
    Artifact library = project.getArtifactMap().get(id);
    if (library == null
        || !isOnCompileClassPath(library)
        || !library.getBaseVersion().equals(Product.version())) {
      throw new BadInputException(
          "hardened code needs the dependency " + id + ":" + Product.version());
    }
  }
}
