package evenstep.runtime;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A secret choice among public candidates, which may include null. It is immutable. Exactly one
 * candidate's mask is set, even on a dead path.
 */
@SuppressWarnings("ReferenceEquality") // a candidate is an identity
public final class Choice<T extends @Nullable Object> {
  private final @Nullable Object[] candidates;
  private final int chosen;

  private Choice(@Nullable Object[] candidates, int chosen) {
    this.candidates = candidates;
    this.chosen = chosen;
  }

  public static <T extends @Nullable Object> Choice<T> of(T only) {
    return new Choice<>(new @Nullable Object[] {only}, 0);
  }

  /** A candidate of both sides appears once, so that swapping choices in a loop does not grow. */
  public static <T extends @Nullable Object> Choice<T> select(
      int mask, Choice<? extends T> ifSet, Choice<? extends T> ifClear) {
    return ifSet.size() > ifClear.size()
        ? merge(ifSet, ifClear, ~mask)
        : merge(ifClear, ifSet, mask);
  }

  private static <T extends @Nullable Object> Choice<T> merge(
      Choice<?> base, Choice<?> other, int takeOther) {
    @Nullable Object[] merged = base.candidates;
    int size = merged.length;
    int otherChosen = 0;
    int position = -1;
    for (int c = 0; c < other.size(); c++) {
      // Related choices list their candidates in one order, so the search resumes where it ended.
      position = find(merged, size, other.candidates[c], position + 1);
      if (position < 0) {
        if (size == merged.length) {
          merged = Arrays.copyOf(merged, size + other.size() - c);
        }
        position = size++;
        merged[position] = other.candidates[c];
      }
      otherChosen |= position & other.mask(c);
    }
    return new Choice<>(
        size == merged.length ? merged : Arrays.copyOf(merged, size),
        Mask.select(takeOther, otherChosen, base.chosen));
  }

  private static int find(
      @Nullable Object[] candidates, int size, @Nullable Object wanted, int start) {
    for (int tried = 0; tried < size; tried++) {
      int at = tried < size - start ? start + tried : start + tried - size;
      if (candidates[at] == wanted) {
        return at;
      }
    }
    return -1;
  }

  /** Returns {@code table[index]} for a secret index. Later changes to the table do not show. */
  public static <T extends @Nullable Object> Choice<T> element(T @Nullable [] table, int index) {
    return element(Mask.LIVE, table, index);
  }

  public static <T extends @Nullable Object> Choice<T> element(
      int live, T @Nullable [] table, int index) {
    if (table == null || table.length == 0) {
      Guard.missed(live, table);
      return new Choice<>(new Object[1], 0);
    }
    int inside = Mask.within(index, 0, table.length);
    Require.inBounds(live & ~inside);
    return new Choice<>(Arrays.copyOf(table, table.length, Object[].class), index & inside);
  }

  /** The mask of {@code a == b}. */
  public static int same(Choice<?> a, Choice<?> b) {
    int same = 0;
    for (int c = 0; c < a.size(); c++) {
      same |= a.mask(c) & b.is(a.candidates[c]);
    }
    return same;
  }

  /** The number of candidates, which is at least 1. */
  public int size() {
    return candidates.length;
  }

  @SuppressWarnings({"unchecked", "NullAway"}) // every factory takes only candidates of type T
  public T candidate(int c) {
    return (T) candidates[c];
  }

  /** The mask of candidate {@code c} being the chosen one. */
  public int mask(int c) {
    return Mask.sameIndex(c, chosen);
  }

  /** The mask of the chosen candidate being null. */
  public int isNull() {
    return is(null);
  }

  private int is(@Nullable Object wanted) {
    int is = 0;
    for (int c = 0; c < size(); c++) {
      if (candidates[c] == wanted) {
        is |= mask(c);
      }
    }
    return is;
  }

  /** The greatest length among the candidates that are arrays or strings, or 0. */
  public int longest() {
    int longest = 0;
    for (Object candidate : candidates) {
      longest = Math.max(longest, Kinds.length(candidate));
    }
    return longest;
  }

  /** Returns the chosen candidate, and so publishes the choice. */
  public T reveal() {
    return candidate(chosen);
  }

  /**
   * If there are several candidates, all primitive arrays of one type and length, returns a choice
   * of one fresh array with the chosen one's contents. Otherwise returns this choice.
   */
  public Choice<T> blended() {
    Kind<?> kind = Kinds.of(candidates[0]);
    if (kind == null || size() == 1) {
      return this;
    }
    int length = Kinds.length(candidates[0]);
    for (Object candidate : candidates) {
      if (Kinds.of(candidate) != kind || Kinds.length(candidate) != length) {
        return this;
      }
    }
    return new Choice<>(new Object[] {blend(kind, length)}, 0);
  }

  /** Zero if the two choose alike among the same candidates, or among equal blends. */
  long difference(Choice<?> other) {
    long difference = (chosen ^ other.chosen) | (size() ^ other.size());
    for (int c = 0; c < size() && c < other.size(); c++) {
      difference |= Kinds.difference(candidates[c], other.candidates[c]);
    }
    return difference;
  }

  @SuppressWarnings({"unchecked", "NullAway"}) // the caller has seen that every candidate is an A
  private <A> A blend(Kind<A> kind, int length) {
    A blend = kind.allocate(length);
    for (int c = 0; c < size(); c++) {
      kind.blend(mask(c), (A) candidates[c], 0, blend, 0, length);
    }
    return blend;
  }
}
