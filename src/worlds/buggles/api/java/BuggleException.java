/** A complaint. The work done before it stays done. */
public class BuggleException extends RuntimeException {

  private static final long serialVersionUID = 1;

  public BuggleException(String message) {
    super(message);
  }
}
