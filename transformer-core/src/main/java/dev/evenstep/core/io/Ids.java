package dev.evenstep.core.io;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Enum constants as users write them: {@code CROSS_COPY} is {@code cross-copy}. */
public final class Ids {
  private Ids() {}

  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static List<String> all(Class<? extends Enum<?>> type) {
    return Arrays.stream(type.getEnumConstants()).map(Ids::of).toList();
  }

  /** For a message: {@code one of a, b, c}. */
  public static String oneOf(Class<? extends Enum<?>> type) {
    return "one of " + String.join(", ", all(type));
  }

  public static <E extends Enum<E>> Optional<E> find(Class<E> type, String id) {
    return Arrays.stream(type.getEnumConstants()).filter(e -> of(e).equals(id)).findFirst();
  }

  /** Fails with a message that lists the choices. */
  public static <E extends Enum<E>> E parse(
      Class<E> type, String id, Function<String, ? extends RuntimeException> failure) {
    return find(type, id).orElseThrow(() -> failure.apply(id + " is not " + oneOf(type)));
  }
}
