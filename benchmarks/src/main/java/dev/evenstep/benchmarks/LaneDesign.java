package dev.evenstep.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.evenstep.core.api.Request;
import dev.evenstep.core.api.RuntimeLocation;
import dev.evenstep.core.api.Strategy;
import dev.evenstep.core.io.Ids;
import dev.evenstep.core.io.Sources;
import dev.evenstep.harness.Program;
import dev.evenstep.harness.Subject;
import dev.evenstep.harness.Subjects;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;

/** The ways to run two lanes. Each has the kernels in a folder of {@code src/lanes}. */
public enum LaneDesign {
  PLAIN,
  COPIED,
  PACKED,
  VECTOR,
  /** What {@code --detect-faults} makes of the plain kernels. */
  HIDDEN;

  static final String VECTOR_OPTION = "--add-modules=jdk.incubator.vector";

  private static final String VARIANTS = "lanes";
  private static final Path INPUTS = Path.of("src", VARIANTS, "Words.java");

  /** The Vector API needs an option, so this is no part of the build. */
  void compile() {
    if (this == HIDDEN) {
      Request plain = Request.of(Sources.read(List.of(PLAIN.source(), INPUTS), UTF_8).files());
      Build.write(Build.harden(plain, Strategy.MASK, true), VARIANTS, Ids.of(this));
      return;
    }
    String classPath =
        RuntimeLocation.classPath().stream()
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));
    String folder = Build.folder(VARIANTS, Ids.of(this)).toString();
    String[] arguments = {
      VECTOR_OPTION,
      "-nowarn",
      "-proc:none",
      "-cp",
      classPath,
      "-d",
      folder,
      source().toString(),
      INPUTS.toString()
    };
    if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments) != 0) {
      throw new IllegalStateException(source() + " does not compile");
    }
  }

  Program load() {
    return Build.load(VARIANTS, Ids.of(this));
  }

  boolean has(String kernel) {
    return this != PACKED || kernel.equals("stir");
  }

  Subject subject(String kernel) {
    return new Subjects(load(), List.of()).named("Kernels#" + kernel, "Words#inputs");
  }

  private Path source() {
    return Path.of("src", VARIANTS, Ids.of(this), "Kernels.java");
  }
}
