package dev.evenstep.core.secrecy;

import dev.evenstep.core.api.Rule;

/** Every leak and refusal that Evenstep can report. {@code %s} is the user's own code. */
public enum Complaint {
  BRANCH(
      Rule.SECRET_BRANCH,
      Kind.FIXABLE,
      "the secret %s decides which code runs",
      "run `evenstep harden`, or publish the condition with Ct.declassify"),
  LOOP(
      Rule.SECRET_LOOP,
      Kind.FIXABLE,
      "the secret %s decides how often this loop runs",
      "run `evenstep harden`; if it finds no bound, wrap the condition in Ct.bounded"),
  COMPARISON(
      Rule.SECRET_COMPARISON,
      Kind.FIXABLE,
      "%s is compiled to a jump on a secret",
      "run `evenstep harden`, or publish the result with Ct.declassify"),
  INDEX(
      Rule.SECRET_INDEX,
      Kind.FIXABLE,
      "the secret %s decides which element is touched",
      "run `evenstep harden` to sweep all the elements that it can be"),
  DIVISION(
      Rule.SECRET_DIVISION,
      Kind.FIXABLE,
      "the time that %s takes depends on a secret operand",
      "run `evenstep harden` to multiply by a reciprocal"),
  FLOAT(
      Rule.SECRET_FLOAT,
      Kind.FIXABLE,
      "%s computes with a secret floating-point value, in a time that depends on it",
      "run `evenstep harden` to use fixed-time floating point"),
  UNEVEN_CALL(
      Rule.SECRET_CALL,
      Kind.FIXABLE,
      "the time that %s takes depends on a secret argument",
      "run `evenstep harden` to call a constant-time replacement"),

  UNKNOWN_CALL(
      Rule.SECRET_CALL,
      Kind.UNFIXABLE,
      "a secret is passed to %s, which has neither source nor a constant-time model",
      "add its source, mark it `trusted` if it is constant time, or declassify the argument"),
  OPEN_CALL(
      Rule.SECRET_CALL,
      Kind.UNFIXABLE,
      "a secret is passed to %s, which may be implemented outside these sources",
      "mark its class `closed`, mark the parameter secret there, or mark the method `trusted`"),
  FORMATTING(
      Rule.SECRET_CALL,
      Kind.UNFIXABLE,
      "the secret %s is turned into text, whose length depends on it",
      "leave it out of the text, or declassify it"),
  SIZE(
      Rule.SECRET_SIZE,
      Kind.UNFIXABLE,
      "the secret %s becomes a length, and lengths are public",
      "allocate for the largest size, or publish this one with Ct.declassify"),
  FLOAT_CALL(
      Rule.SECRET_FLOAT,
      Kind.UNFIXABLE,
      "%s computes with a secret floating-point value, and nothing constant-time gives its result",
      "use an operator, or a function of Math rather than StrictMath; or declassify the value"),
  BOXING(
      Rule.SECRET_BOXING,
      Kind.UNFIXABLE,
      "boxing the secret %s branches on it and indexes a cache",
      "keep it in a primitive variable or array"),
  ASSERTION(
      Rule.SECRET_THROW,
      Kind.UNFIXABLE,
      "the secret %s decides whether an assertion fails",
      "remove the assertion, or declassify its condition"),
  PATTERN(
      Rule.UNSUPPORTED,
      Kind.UNFIXABLE,
      "the secret %s decides which pattern matches",
      "use `if` in place of patterns"),
  SECRET_BOUND(
      Rule.SECRET_LOOP, Kind.UNFIXABLE, "the bound %s is itself secret", "give a public bound"),

  NO_BOUND(
      Rule.SECRET_LOOP,
      Kind.REFUSAL,
      "a secret decides when this loop ends, and no bound on it is evident",
      "wrap its condition in Ct.bounded(max, ...), or in Ct.doubling(min, ...) to publish the rough count"),
  NO_DEPTH(
      Rule.SECRET_LOOP,
      Kind.REFUSAL,
      "the recursive call %s runs under a secret condition, and no bound on its depth is evident",
      "let the method call only itself, and wrap its guard in Ct.bounded(max, ...)"),
  ENDLESS(
      Rule.DEAD_PATH_EFFECT,
      Kind.REFUSAL,
      "this loop must run whatever the secret is, and it does not evidently end",
      "wrap its condition in Ct.bounded(max, ...)"),
  EFFECT(
      Rule.DEAD_PATH_EFFECT,
      Kind.REFUSAL,
      "%s runs under a secret condition, and can neither run for nothing nor be skipped unseen",
      "move it out of the condition, which includes all that a secret jump would skip, or declassify the condition"),
  OVERRIDABLE(
      Rule.DEAD_PATH_EFFECT,
      Kind.REFUSAL,
      "%s runs under a secret condition, and may be implemented outside these sources",
      "make the method or its class final or non-public, seal the class, or mark it `closed`"),
  CLASS_INIT(
      Rule.DEAD_PATH_EFFECT,
      Kind.REFUSAL,
      "%s may initialise a class under a secret condition, and that has outside effects",
      "read what is needed into a local before the condition"),
  STORED_CHOICE(
      Rule.SECRET_REFERENCE,
      Kind.REFUSAL,
      "a secret decides which reference %s keeps",
      "copy the contents into one object, in place of choosing among objects"),
  RETURNED_CHOICE(
      Rule.SECRET_REFERENCE,
      Kind.REFUSAL,
      "a secret decides which object %s returns to callers that cannot be rewritten",
      "copy the contents into one object, declassify the condition, or make the method private"),
  ESCAPING_THROW(
      Rule.SECRET_THROW,
      Kind.REFUSAL,
      "a secret decides whether %s throws, and nothing publishes that",
      "mark the method @Declassified, or make it private and catch or publish the exception in its callers"),
  CAUGHT_ACCIDENT(
      Rule.SECRET_THROW,
      Kind.REFUSAL,
      "a secret decides whether the JVM throws at %s, and a `catch` in these sources would take that",
      "test for the case with `if`, or narrow the `catch`"),
  USED_EXCEPTION(
      Rule.SECRET_THROW,
      Kind.REFUSAL,
      "a secret decides which exception %s holds",
      "do not use the caught exception, or publish the throw with @Declassified"),
  CONDITIONAL_DECLASSIFY(
      Rule.CONDITIONAL_DECLASSIFY,
      Kind.REFUSAL,
      "%s publishes a value under a secret condition, and so would publish the condition",
      "declassify after the condition has ended, or declassify the condition"),
  UNSETTLED_ROUNDING(
      Rule.UNSUPPORTED,
      Kind.REFUSAL,
      "%s mixes a float with an integer and becomes a double, which compilers round differently",
      "cast the integer to float or to double"),
  UNBALANCED(
      Rule.UNBALANCED, Kind.REFUSAL, "this strategy cannot balance %s", "use `--strategy mask`"),
  UNSUPPORTED(
      Rule.UNSUPPORTED,
      Kind.REFUSAL,
      "Evenstep cannot rewrite %s",
      "move the secret work into plain statements of a method of its own");

  /** {@code check} reports the first two kinds, and {@code harden} the last two. */
  public enum Kind {
    FIXABLE,
    UNFIXABLE,
    REFUSAL
  }

  private final Rule rule;
  private final Kind kind;
  private final String message;
  private final String remedy;

  Complaint(Rule rule, Kind kind, String message, String remedy) {
    this.rule = rule;
    this.kind = kind;
    this.message = message;
    this.remedy = remedy;
  }

  public Rule rule() {
    return rule;
  }

  public Kind kind() {
    return kind;
  }

  String message(String subject) {
    return message.replace("%s", subject);
  }

  String remedy() {
    return remedy;
  }
}
