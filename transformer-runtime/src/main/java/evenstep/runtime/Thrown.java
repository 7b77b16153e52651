package evenstep.runtime;

import java.util.Arrays;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The exceptions recorded during one call. Which ones might be pending is public; which one is
 * pending, if any, is secret. A later live record replaces an earlier one, as a throw in a {@code
 * finally} block does. An instance belongs to one thread.
 */
public final class Thrown {
  private static final int NONE = 0;

  private @Nullable Source newest;
  private int lastSource;
  private int pendingSource;
  private int pendingPosition;

  public Thrown() {}

  /**
   * Records, under {@code mask}, an exception of exactly the class {@code type}. All records of one
   * {@code kind} are one exception, made by the first supplier seen, and only when it is raised.
   *
   * @throws X never; the clause keeps javac's analysis of checked exceptions as it was
   */
  public <X extends Throwable> void record(int mask, Class<X> type, int kind, Supplier<X> make)
      throws X {
    Source source = ofKind(kind);
    choose(mask, source != null ? source : add(type, kind, unused -> make.get(), 0));
  }

  /**
   * The same for an exception that is made of secret {@code values}. The maker is given those of
   * the last live record, so only they are published.
   *
   * @throws X never
   */
  public <X extends Throwable> void record(
      int mask, Class<X> type, int kind, Function<long[], X> make, long... values) throws X {
    Source known = ofKind(kind);
    Source source = known != null ? known : add(type, kind, make, values.length);
    for (int i = 0; i < values.length; i++) {
      source.values[i] = Mask.select(mask, values[i], source.values[i]);
    }
    choose(mask, source);
  }

  /**
   * Records, under {@code mask}, an exception that already exists. As in a {@code throw} statement,
   * null stands for a {@link NullPointerException}.
   *
   * @throws X never; the clause keeps javac's analysis of checked exceptions as it was
   */
  public <X extends Throwable> void record(int mask, @Nullable X made) throws X {
    Throwable exception = made != null ? made : new NullPointerException();
    Class<?> type = exception.getClass();
    Source source = newest;
    while (source != null && (source.make != null || source.type != type)) {
      source = source.older;
    }
    if (source == null) {
      source = add(type, 0, null, 0);
    }
    choose(mask, source);
    pendingPosition = Mask.select(mask, source.append(exception), pendingPosition);
  }

  /** The mask of an exception being pending. */
  public int pending() {
    return -pendingSource >> 31;
  }

  /** Which kind is pending, as a number that is 0 for none. A check for faults compares it. */
  public int state() {
    return pendingSource;
  }

  /** The {@link #state} that the last record gave if it was live. */
  public int lastRecorded() {
    return lastSource;
  }

  /** The mask of a live {@code catch} of {@code type} being entered; the exception is then gone. */
  public int caught(int live, Class<?> type) {
    int caught = wouldCatch(live, type);
    pendingSource = Mask.select(caught, NONE, pendingSource);
    return caught;
  }

  /** As {@link #caught}, but the exception stays pending. */
  public int wouldCatch(int live, Class<?> type) {
    int matches = 0;
    for (Source source = newest; source != null; source = source.older) {
      if (type.isAssignableFrom(source.type)) {
        matches |= Mask.sameIndex(source.number, pendingSource);
      }
    }
    return live & matches;
  }

  /** Throws the pending exception, checked or not, if there is one. This publishes which it is. */
  public void raise() {
    if (pendingSource == NONE) {
      return;
    }
    for (Source source = newest; source != null; source = source.older) {
      if (source.number == pendingSource) {
        pendingSource = NONE;
        Thrown.<RuntimeException>throwAs(
            source.make != null ? source.make.apply(source.values) : source.made[pendingPosition]);
      }
    }
  }

  private void choose(int mask, Source source) {
    lastSource = source.number;
    pendingSource = Mask.select(mask, source.number, pendingSource);
  }

  private @Nullable Source ofKind(int kind) {
    Source source = newest;
    while (source != null && (source.make == null || source.kind != kind)) {
      source = source.older;
    }
    return source;
  }

  private Source add(
      Class<?> type,
      int kind,
      @Nullable Function<long[], ? extends Throwable> make,
      int valueCount) {
    newest = new Source(newest, type, kind, make, valueCount);
    return newest;
  }

  @SuppressWarnings("unchecked") // erased, so that a checked exception passes
  private static <X extends Throwable> void throwAs(Throwable exception) throws X {
    throw (X) exception;
  }

  /** Either one kind of exception and its maker, or all the ready-made ones of one class. */
  private static final class Source {
    private static final Throwable[] NOTHING_MADE = {};

    final @Nullable Source older;
    final int number;
    final Class<?> type;
    final int kind;
    final @Nullable Function<long[], ? extends Throwable> make;
    final long[] values;
    Throwable[] made = NOTHING_MADE;
    private int count;

    Source(
        @Nullable Source older,
        Class<?> type,
        int kind,
        @Nullable Function<long[], ? extends Throwable> make,
        int valueCount) {
      this.older = older;
      this.number = (older == null ? NONE : older.number) + 1;
      this.type = type;
      this.kind = kind;
      this.make = make;
      this.values = new long[valueCount];
    }

    /** Returns the exception's position in {@code made}. */
    int append(Throwable exception) {
      if (count == made.length) {
        made = Arrays.copyOf(made, 2 * count + 1);
      }
      made[count] = exception;
      return count++;
    }
  }
}
