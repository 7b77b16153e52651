package dev.evenstep.core.api;

import java.nio.file.Path;
import java.util.List;

/**
 * A source after hardening.
 *
 * @param relativePath its place under the output folder, by package
 */
public record OutputFile(SourceFile source, Path relativePath, String text) {
  /** Whether hardening changed the text. */
  public boolean changed() {
    return !text.equals(source.text());
  }

  public OutputFile withText(String other) {
    return new OutputFile(source, relativePath, other);
  }

  /** The files as the next step reads them. An unchanged one need not be parsed again. */
  public static List<SourceFile> asSources(List<OutputFile> files) {
    return files.stream()
        .map(file -> file.changed() ? new SourceFile(file.source.path(), file.text) : file.source)
        .toList();
  }
}
