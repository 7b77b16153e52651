package dev.evenstep.core.ir;

/** Modifiers, kinds and marks of a class, member or variable. */
public enum Flag {
  PUBLIC,
  PROTECTED,
  PRIVATE,
  STATIC,
  FINAL,
  ABSTRACT,
  VOLATILE,
  SYNCHRONIZED,
  SEALED,
  VARARGS,
  INTERFACE,
  ENUM,
  RECORD,
  /** A class declared in a method body, named or not. */
  LOCAL,
  /** A member that the language supplies, and that so has no text. */
  IMPLICIT,
  /** A record's constructor that takes its components. */
  CANONICAL,
  SECRET,
  DECLASSIFIED,
  TRUSTED,
  CLOSED,
  /** A method whose marks are no promise, as compiled code that never saw them implements it. */
  UNVOUCHED,
  /** A local that is written after it has had a value. */
  REASSIGNED,
  /** A local that a lambda or local class uses. */
  CAPTURED,
  /** A local that a pattern declares. */
  BINDING,
  /** A local that a pass made. */
  GENERATED
}
