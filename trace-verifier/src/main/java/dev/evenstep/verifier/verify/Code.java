package dev.evenstep.verifier.verify;

import dev.evenstep.core.api.BadInputException;

/** Which form of the sources is run. */
public enum Code {
  AS_IS("as it is"),
  HARDENED("hardened"),
  /** Hardened, and with the twins that detect faults. */
  TWINNED("hardened with twins");

  private final String label;

  Code(String label) {
    this.label = label;
  }

  public static Code of(boolean asIs, boolean detectFaults) {
    if (asIs && detectFaults) {
      throw new BadInputException("code that runs as it is gets no twins to detect faults");
    }
    return asIs ? AS_IS : detectFaults ? TWINNED : HARDENED;
  }

  /** As a report says it. */
  public String label() {
    return label;
  }
}
