package grader.guest;

/**
 * Thrown where student code reaches a call that the guard does not allow. The guard puts a call of
 * one of the two static methods in front of each such instruction.
 */
public final class Refusal extends Error {

  private static final long serialVersionUID = 1;
  private static Refusal first;

  /** The call is on neither the allow-list nor the deny-list. */
  public final boolean isUnlisted;

  private Refusal(String call, boolean isUnlisted) {
    super(call);
    this.isUnlisted = isUnlisted;
    first = first == null ? this : first;
  }

  public static void refuse(String call) {
    throw new Refusal(call, false);
  }

  public static void unlisted(String call) {
    throw new Refusal(call, true);
  }

  /** The first refusal since the last call of this, even if student code caught it. */
  public static Refusal take() {
    Refusal taken = first;
    first = null;
    return taken;
  }
}
