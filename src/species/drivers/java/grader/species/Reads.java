package grader.species;

/** What a critter has read of its view during one call. */
public final class Reads {

  int bits;

  /** It has read a view that it kept from an earlier call, which its state graph cannot show. */
  boolean hasReadOldView;

  /** It has written to its view, where a snapshot cannot see what the getters may read back. */
  public boolean hasChangedView;

  private Object current;

  public <T> T begin(T view) {
    current = view;
    return view;
  }

  public void note(Object view, int mask) {
    bits |= mask;
    hasReadOldView |= view != current;
  }
}
