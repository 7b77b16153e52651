package dev.evenstep.verifier.verify;

import dev.evenstep.core.api.Hardening;
import dev.evenstep.core.report.Outcome;

/** There is no hardened code to run, because not every leak can be removed. */
public final class Refusal extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient Outcome outcome;

  private Refusal(Outcome outcome) {
    super("Nothing was run, because not every leak can be removed.");
    this.outcome = outcome;
  }

  /** Gives back a hardening that has left no leak. */
  public static Hardening unless(Hardening hardening) throws Refusal {
    Outcome outcome = Outcome.of(hardening);
    if (!outcome.clean()) {
      throw new Refusal(outcome);
    }
    return hardening;
  }

  public Outcome outcome() {
    return outcome;
  }
}
