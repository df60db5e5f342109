package grader.guest;

/** Thrown where student code reaches a call that the guard does not allow. */
public final class Refusal extends Error {

  private static final long serialVersionUID = 1;
  private static Refusal first;

  private Refusal(String call) {
    super(call);
  }

  /** The guard puts a call of this in front of each refused instruction. */
  public static void refuse(String call) {
    Refusal refusal = new Refusal(call);
    first = first == null ? refusal : first;
    throw refusal;
  }

  /** The first refusal since the last call of this, even if student code caught it. */
  public static Refusal take() {
    Refusal taken = first;
    first = null;
    return taken;
  }
}
