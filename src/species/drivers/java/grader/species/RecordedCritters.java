package grader.species;

import grader.guest.Stream;
import grader.wire.Reader;
import java.util.Arrays;

/** Plays a species from its model's recording. It draws as recorded-critters.ts does. */
public final class RecordedCritters {

  private static final double CERTAIN = 1 << 30;

  private final Stream stream;
  private final int[][] nodes;
  private final String[] texts;
  private int[] states = new int[64];
  private int[] births = new int[64];
  private int answer;

  public RecordedCritters(Reader request, Stream stream) {
    this.stream = stream;
    nodes = new int[request.integer()][];
    for (int node = 0; node < nodes.length; node++) {
      nodes[node] = request.ints();
    }
    texts = Species.texts(request, request.integer());
  }

  public void born(int slot, int argumentList) {
    if (slot >= states.length) {
      states = Arrays.copyOf(states, 2 * slot);
      births = Arrays.copyOf(births, 2 * slot);
    }
    births[slot] = argumentList;
    states[slot] = follow(0, argumentList);
  }

  /** The view must be one that exploring tries. A life that outlasts the recording starts again. */
  public int act(int slot, int method, int view) {
    if (states[slot] >= nodes.length) {
      born(slot, births[slot]);
    }
    states[slot] = follow(
      states[slot],
      view | ((method - CritterCaller.MOVE) << Explorer.METHOD_SHIFT)
    );
    return answer;
  }

  public String textOf(int slot) {
    return texts[states[slot]];
  }

  private int follow(int node, int input) {
    int[] words = nodes[node];
    int at = 0;
    while ((input & words[at]) != words[at + 1]) {
      at += 3 + 3 * words[at + 2];
    }
    int last = at + 3 * words[at + 2];
    at += 3;
    if (at < last) {
      double rest = stream.fraction();
      while (at < last && (rest -= words[at + 2] / CERTAIN) >= 0) {
        at += 3;
      }
    }
    answer = words[at];
    return words[at + 1];
  }
}
