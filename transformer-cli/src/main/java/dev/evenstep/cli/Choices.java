package dev.evenstep.cli;

import dev.evenstep.core.api.Rule;
import dev.evenstep.core.api.Strategy;
import dev.evenstep.core.io.Ids;
import dev.evenstep.leakage.fork.Tier;
import java.nio.charset.Charset;
import java.util.Iterator;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The values that an option may take, for parsing, help and completion. */
abstract class Choices implements Iterable<String> {
  private final Class<? extends Enum<?>> type;

  private Choices(Class<? extends Enum<?>> type) {
    this.type = type;
  }

  static <E extends Enum<E>> ITypeConverter<E> of(Class<E> type) {
    return id -> Ids.parse(type, id, TypeConversionException::new);
  }

  static Charset encoding(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new TypeConversionException(name + " is not an encoding that Java knows");
    }
  }

  @Override
  public Iterator<String> iterator() {
    return Ids.all(type).iterator();
  }

  static final class Colours extends Choices {
    Colours() {
      super(Terminal.Colour.class);
    }
  }

  static final class Formats extends Choices {
    Formats() {
      super(Format.class);
    }
  }

  static final class Forms extends Choices {
    Forms() {
      super(JsonOption.Form.class);
    }
  }

  static final class Tiers extends Choices {
    Tiers() {
      super(Tier.class);
    }
  }

  static final class Rules extends Choices {
    Rules() {
      super(Rule.class);
    }
  }

  static final class Strategies extends Choices {
    Strategies() {
      super(Strategy.class);
    }
  }
}
