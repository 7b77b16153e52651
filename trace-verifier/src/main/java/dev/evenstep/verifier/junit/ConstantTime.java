package dev.evenstep.verifier.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.evenstep.core.api.BadInputException;
import dev.evenstep.core.api.Request;
import dev.evenstep.core.io.MarksFile;
import dev.evenstep.core.io.Sources;
import dev.evenstep.core.report.Style;
import dev.evenstep.core.report.TextReport;
import dev.evenstep.verifier.Verification;
import dev.evenstep.verifier.branches.Recording;
import dev.evenstep.verifier.branches.TraceFile;
import dev.evenstep.verifier.machine.Machine;
import dev.evenstep.verifier.verify.Code;
import dev.evenstep.verifier.verify.Evidence;
import dev.evenstep.verifier.verify.Evidence.Verdict;
import dev.evenstep.verifier.verify.EvidenceReport;
import dev.evenstep.verifier.verify.Refusal;
import dev.evenstep.verifier.verify.Settings;
import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;

/**
 * The JUnit 5 assertion. Paths are relative to the working folder, and the class path is the
 * test's.
 *
 * <pre>{@code
 * assertConstantTime(sources("src/main/java").entry("Pin#matches").machine());
 * }</pre>
 */
public final class ConstantTime {
  private static final TextReport TEXT = new TextReport(Style.PLAIN);

  private final List<Path> sources;
  private final List<Path> marks = new ArrayList<>();
  private Charset encoding = UTF_8;
  private @Nullable String entry;
  private @Nullable String inputs;
  private @Nullable Path trace;
  private boolean asIs;
  private boolean detectFaults;
  private boolean machine;
  private long machineCap = Settings.WHOLE_CALL;
  private int minCoverage = Settings.MIN_COVERAGE;
  private long maxSteps = Settings.MAX_STEPS;

  private ConstantTime(List<Path> sources) {
    this.sources = sources;
  }

  /** Java files, and folders to search for them. Each further method is an option of verify. */
  public static ConstantTime sources(String... paths) {
    return new ConstantTime(Arrays.stream(paths).map(Path::of).toList());
  }

  /**
   * Fails unless verification passes; an inconclusive answer fails too. If machine traces are asked
   * for where they are unavailable, the rest must still pass, and the test is then aborted.
   */
  public static void assertConstantTime(ConstantTime code) {
    String obstacle = code.machine ? Machine.whyUnavailable().orElse(null) : null;
    try {
      List<Evidence> all = code.verification(code.machine && obstacle == null).run(evidence -> {});
      if (Verdict.ofAll(all) != Verdict.PASSED) {
        Assertions.fail(
            all.stream()
                .filter(evidence -> evidence.verdict() != Verdict.PASSED)
                .map(EvidenceReport::render)
                .collect(Collectors.joining("\n")));
      }
    } catch (Refusal refusal) {
      Assertions.fail(refusal.getMessage() + "\n" + TEXT.leaks(refusal.outcome()));
    } catch (BadInputException problem) {
      throw new IllegalArgumentException(TEXT.error(problem), problem);
    }
    Assumptions.assumeTrue(obstacle == null, "machine traces are unavailable: " + obstacle);
  }

  public ConstantTime entry(String method) {
    entry = method;
    return this;
  }

  /** The method must be in the sources, which may include a file of the tests'. */
  public ConstantTime inputs(String method) {
    inputs = method;
    return this;
  }

  public ConstantTime marks(String file) {
    marks.add(Path.of(file));
    return this;
  }

  public ConstantTime encoding(Charset charset) {
    encoding = charset;
    return this;
  }

  public ConstantTime trace(String file) {
    trace = Path.of(file);
    return this;
  }

  public ConstantTime asIs() {
    asIs = true;
    return this;
  }

  public ConstantTime detectFaults() {
    detectFaults = true;
    return this;
  }

  public ConstantTime machine() {
    machine = true;
    return this;
  }

  public ConstantTime machineCap(long instructions) {
    machineCap = instructions;
    return machine();
  }

  public ConstantTime minCoverage(int percent) {
    minCoverage = percent;
    return this;
  }

  public ConstantTime maxSteps(long steps) {
    maxSteps = steps;
    return this;
  }

  private Verification verification(boolean stepped) {
    List<Path> classPath =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .filter(path -> !path.isEmpty())
            .map(Path::of)
            .filter(Files::exists)
            .toList();
    Request request =
        new Request(
            Sources.read(sources, encoding).files(), classPath, MarksFile.read(marks), step -> {});
    Recording recording = trace == null ? null : TraceFile.read(trace);
    Settings settings = new Settings(stepped, machineCap, minCoverage, maxSteps, List.of());
    return new Verification(
        request, entry, inputs, Code.of(asIs, detectFaults), recording, settings);
  }
}
