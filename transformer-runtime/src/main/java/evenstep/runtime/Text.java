package evenstep.runtime;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The methods of {@link String} of the same names, with the receiver first. */
public final class Text {
  private static final int REPLACEMENT = 0xFFFD;

  private Text() {}

  public static boolean equals(@Nullable String s, @Nullable Object other) {
    return equals(Mask.LIVE, s, other);
  }

  public static boolean equals(int live, @Nullable String s, @Nullable Object other) {
    if (Guard.present(live, s) && other instanceof String) {
      return contentEquals(live, s, (String) other);
    }
    return false;
  }

  /** As {@link java.util.Objects#equals}. */
  public static boolean equalOrNull(@Nullable String s, @Nullable String other) {
    return s == null ? other == null : equals(s, other);
  }

  public static boolean contentEquals(@Nullable String s, @Nullable CharSequence other) {
    return contentEquals(Mask.LIVE, s, other);
  }

  public static boolean contentEquals(int live, @Nullable String s, @Nullable CharSequence other) {
    String text = orEmpty(live, s);
    CharSequence wanted = orEmpty(live, other);
    return Mask.toBoolean(text.length() == wanted.length() ? occursAt(text, 0, wanted) : 0);
  }

  public static boolean equalsIgnoreCase(@Nullable String s, @Nullable String other) {
    return equalsIgnoreCase(Mask.LIVE, s, other);
  }

  /** It allocates, and takes time quadratic in the length; {@code CaseFolding} says why. */
  public static boolean equalsIgnoreCase(int live, @Nullable String s, @Nullable String other) {
    String text = orEmpty(live, s);
    if (other == null || text.length() != other.length()) {
      return false;
    }
    return Mask.toBoolean(CaseFolding.equal(text, other));
  }

  public static int compareTo(@Nullable String s, @Nullable String other) {
    return compareTo(Mask.LIVE, s, other);
  }

  public static int compareTo(int live, @Nullable String s, @Nullable String other) {
    String a = orEmpty(live, s);
    String b = orEmpty(live, other);
    int order = a.length() - b.length();
    for (int i = Math.min(a.length(), b.length()) - 1; i >= 0; i--) {
      int difference = a.charAt(i) - b.charAt(i);
      order = difference | (order & Mask.equal(difference, 0));
    }
    return order;
  }

  public static boolean startsWith(@Nullable String s, @Nullable String prefix) {
    return startsWith(Mask.LIVE, s, prefix);
  }

  public static boolean startsWith(int live, @Nullable String s, @Nullable String prefix) {
    return Mask.toBoolean(occursAt(orEmpty(live, s), 0, orEmpty(live, prefix)));
  }

  /** The position is public. */
  public static boolean startsWithAt(
      int live, @Nullable String s, @Nullable String prefix, int at) {
    // The JDK looks at the prefix only if the position is not negative.
    return Mask.toBoolean(occursAt(orEmpty(live, s), at, at < 0 ? "" : orEmpty(live, prefix)));
  }

  /** The positions and the length are public. */
  public static boolean regionMatches(
      int live, @Nullable String s, int at, @Nullable String other, int otherAt, int length) {
    String text = orEmpty(live, s);
    boolean outside = at < 0 || otherAt < 0 || at > (long) text.length() - length;
    boolean unread = outside && (other != null || !rejectsNullFirst());
    String whole = unread ? "" : orEmpty(live, other);
    if (outside || otherAt > (long) whole.length() - length) {
      return false;
    }
    return Mask.toBoolean(
        length <= 0 ? Mask.LIVE : occursAt(text, at, whole.substring(otherAt, otherAt + length)));
  }

  public static boolean endsWith(@Nullable String s, @Nullable String suffix) {
    return endsWith(Mask.LIVE, s, suffix);
  }

  public static boolean endsWith(int live, @Nullable String s, @Nullable String suffix) {
    String text = orEmpty(live, s);
    String end = orEmpty(live, suffix);
    return Mask.toBoolean(occursAt(text, text.length() - end.length(), end));
  }

  public static boolean contains(@Nullable String s, @Nullable CharSequence part) {
    return contains(Mask.LIVE, s, part);
  }

  public static boolean contains(int live, @Nullable String s, @Nullable CharSequence part) {
    String text = orEmpty(live, s);
    CharSequence wanted = orEmpty(live, part);
    int found = 0;
    for (int at = text.length() - wanted.length(); at >= 0; at--) {
      found |= occursAt(text, at, wanted);
    }
    return Mask.toBoolean(found);
  }

  public static int indexOf(@Nullable String s, int ch) {
    return indexOf(Mask.LIVE, s, ch);
  }

  public static int indexOf(int live, @Nullable String s, int ch) {
    String text = orEmpty(live, s);
    int first = -1;
    int next = 0;
    for (int i = text.length() - 1; i >= 0; i--) {
      int unit = text.charAt(i);
      int asPair = Utf16.isPair(unit, next) & Mask.equal(Utf16.codePoint(unit, next), ch);
      first = Mask.select(Mask.equal(unit, ch) | asPair, i, first);
      next = unit;
    }
    return first;
  }

  public static int hashCode(@Nullable String s) {
    return hashCode(Mask.LIVE, s);
  }

  public static int hashCode(int live, @Nullable String s) {
    String text = orEmpty(live, s);
    int hash = 0;
    for (int i = 0; i < text.length(); i++) {
      hash = 31 * hash + text.charAt(i);
    }
    return hash;
  }

  public static byte[] getBytes(@Nullable String s, @Nullable Charset charset) {
    return getBytes(Mask.LIVE, s, charset);
  }

  /**
   * Encodes as UTF-8, ISO-8859-1 or US-ASCII, and shows nothing but the length of the result. It
   * allocates scratch space. A live call with another charset throws {@link
   * IllegalArgumentException}.
   */
  public static byte[] getBytes(int live, @Nullable String s, @Nullable Charset charset) {
    String text = orEmpty(live, s);
    if (StandardCharsets.UTF_8.equals(charset)) {
      return Encoding.utf8(text);
    }
    if (StandardCharsets.ISO_8859_1.equals(charset)) {
      return Encoding.singleByte(text, 0xFF);
    }
    if (StandardCharsets.US_ASCII.equals(charset)) {
      return Encoding.singleByte(text, 0x7F);
    }
    if (Guard.present(live, charset) && live != 0) {
      throw new IllegalArgumentException("no constant-time encoder for " + charset);
    }
    return new byte[0];
  }

  /** As {@code new String(bytes, charset)}, for US-ASCII or else ISO-8859-1. */
  public static String decode(int live, byte @Nullable [] bytes, Charset charset) {
    if (bytes == null) {
      Require.deadAtNull(live);
      return "";
    }
    int limit = StandardCharsets.US_ASCII.equals(charset) ? 0x7F : 0xFF;
    char[] chars = new char[bytes.length];
    for (int i = 0; i < chars.length; i++) {
      int value = Byte.toUnsignedInt(bytes[i]);
      chars[i] = (char) Mask.select(Mask.greater(value, limit), REPLACEMENT, value);
    }
    return new String(chars);
  }

  /** The text itself; null throws if live, and is otherwise taken as empty. */
  static String orEmpty(int live, @Nullable String text) {
    if (text == null) {
      Require.deadAtNull(live);
      return "";
    }
    return text;
  }

  static CharSequence orEmpty(int live, @Nullable CharSequence text) {
    if (text == null) {
      Require.deadAtNull(live);
      return "";
    }
    return text;
  }

  /** Whether this JDK's {@code regionMatches} throws for null before it tests the positions. */
  @SuppressWarnings("NullAway") // it asks what null does
  private static boolean rejectsNullFirst() {
    try {
      return "".regionMatches(-1, null, 0, 0);
    } catch (NullPointerException e) {
      return true;
    }
  }

  private static int occursAt(String text, int at, CharSequence part) {
    int length = part.length();
    if (at < 0 || length > text.length() - at) {
      return 0;
    }
    int difference = 0;
    for (int i = 0; i < length; i++) {
      difference |= text.charAt(at + i) ^ part.charAt(i);
    }
    return Mask.equal(difference, 0);
  }
}
