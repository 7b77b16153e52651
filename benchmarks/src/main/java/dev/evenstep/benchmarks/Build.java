package dev.evenstep.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.evenstep.core.Evenstep;
import dev.evenstep.core.api.Hardening;
import dev.evenstep.core.api.Request;
import dev.evenstep.core.api.RuntimeLocation;
import dev.evenstep.core.api.Strategy;
import dev.evenstep.core.io.Sources;
import dev.evenstep.harness.Javac;
import dev.evenstep.harness.Program;
import dev.evenstep.harness.Subject;
import dev.evenstep.harness.Subjects;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Hardens and compiles all that is benchmarked, as a step of the build, and loads it later. */
public final class Build {
  static final String AS_WRITTEN = "as-written";

  private static final Path VARIANTS = Path.of("target", "variants");
  private static final String PLAIN = "plain";

  private Build() {}

  public static void main(String[] args) throws IOException {
    FileUtils.deleteDirectory(VARIANTS.toFile());
    for (Example example : Example.values()) {
      writeAsIs(example.request(Strategy.MASK), example.id());
      for (Strategy strategy : Strategy.values()) {
        write(harden(example.request(strategy), strategy, false), example.id(), strategy.id());
      }
    }
    Request plain = Request.of(Sources.read(List.of(Path.of("src", PLAIN)), UTF_8).files());
    write(harden(plain, Strategy.MASK, false), PLAIN, Strategy.MASK.id());
    Stream.of(FaultWorkload.values()).forEach(FaultWorkload::compile);
  }

  static Path folder(String name, String variant) {
    return VARIANTS.resolve(name).resolve(variant);
  }

  static Hardening harden(Request request, Strategy strategy, boolean detectFaults) {
    Hardening hardening = Evenstep.harden(request, strategy, detectFaults);
    if (!hardening.report().findings().isEmpty()) {
      throw new IllegalStateException(strategy.id() + " left " + hardening.report().findings());
    }
    return hardening;
  }

  static void writeAsIs(Request request, String name) {
    Javac.compile(request.sources(), List.of()).writeTo(folder(name, AS_WRITTEN));
  }

  static void write(Hardening hardening, String name, String variant) {
    Javac.compile(hardening, List.of()).writeTo(folder(name, variant));
  }

  /** A method of an example, on the inputs that its class draws. */
  static Subject subject(String name, String type, String method) {
    return new Subjects(load(name, AS_WRITTEN), List.of())
        .named(type + "#" + method, type + "#inputs");
  }

  /** The variant is {@link #AS_WRITTEN} or a strategy's name. */
  static Program load(String name, String variant) {
    Path folder = folder(name, variant);
    Map<String, byte[]> classes = new HashMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String path = folder.relativize(file).toString().replaceFirst("\\.class$", "");
        classes.put(path.replace(File.separatorChar, '.'), Files.readAllBytes(file));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Program(classes, RuntimeLocation.classPath());
  }

  /**
   * A method of the hardened {@code Plain}. The JIT inlines a constant handle like a direct call.
   */
  static MethodHandle hardened(String method, Class<?> result, Class<?>... parameters) {
    try {
      Class<?> plain = load(PLAIN, Strategy.MASK.id()).newLoader().loadClass("plain.Plain");
      return MethodHandles.publicLookup()
          .findStatic(plain, method, MethodType.methodType(result, parameters));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(method, e);
    }
  }
}
