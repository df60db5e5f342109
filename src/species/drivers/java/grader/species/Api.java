package grader.species;

import java.awt.Color;

/** How the shared drivers reach one world's API, whose classes a named package cannot import. */
public interface Api {
  /**
   * Calls one action method, and returns the number of its answer or `CritterCaller.NULL`. While
   * exploring, `reads` is told of each part of the view that the critter reads. Otherwise it is null.
   */
  int act(Object critter, int method, int view, Reads reads);

  /** Sets what a critter can read between its constructor and its first action. */
  default void born(Object critter) {}

  Color colorOf(Object critter);

  /** The class that reports to `Reads`. Its instances are no part of a critter's state. */
  Class<?> watchedType();

  /** The part of the next view that follows from this move. */
  int ownStateAfter(int view, int action);
}
