package grader.species;

import grader.guest.Stream;
import grader.host.Session;
import grader.wire.Reader;
import grader.wire.Writer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Builds the state graph of a critter, as state-graph.ts reads it. The twin of explorer.ts, which has the reasons. */
final class Explorer {

  static final int METHOD_SHIFT = 26;

  private static final int METHOD_MASK = 15 << METHOD_SHIFT;
  private static final int ARGUMENT_LIST = 255;
  private static final int NOWHERE = -1;
  private static final int CERTAIN = 1 << 30;

  /** A short that counts moves comes round after this much work. */
  private static final int WORK_FOR_A_SHORT = 300_000;

  private final int births;
  private final int[] methods;
  private final int[] infoMasks;
  private final boolean merges;
  private final int depth;
  private final int leastWork;
  private final int mostWork;
  private final int mostStates;
  private final int probes;
  private final RestorableCritter critter;

  private final List<RestorableCritter.State> states = new ArrayList<>();
  private final Map<RestorableCritter.State, Integer> stateNumbers = new HashMap<>();
  private final Map<IntBuffer, Integer> nodeNumbers = new HashMap<>();
  private final List<int[]> nodes = new ArrayList<>();

  Explorer(Session session, Species species, Reader request) {
    births = species.argumentLists.length;
    methods = request.ints();
    Stream stream = new Stream(request.ints());
    infoMasks = request.ints();
    merges = request.flag();
    depth = request.integer();
    leastWork = request.integer();
    mostWork = request.integer();
    mostStates = request.integer();
    probes = request.integer();
    critter = new RestorableCritter(session, species, stream, mostWork, request.integer());
  }

  void writeTo(Writer reply) {
    reply
      .integer(merges ? merged() : unfolded())
      .integer(critter.marks)
      .integer(nodes.size());
    for (int[] node : nodes) {
      reply.ints(node, node.length);
    }
    reply.integer(states.size());
    for (RestorableCritter.State state : states) {
      String text = state == null ? null : state.text;
      reply.integer(state == null ? CritterCaller.NULL : state.color);
      reply.integer(text == null ? 0 : 1).text(text == null ? "" : text);
    }
  }

  private int merged() {
    states.add(null);
    for (int level = -1; nodes.size() < states.size(); level++) {
      if (critter.holdsShort() && probes > 0 && level >= depth && leastWork > 0) {
        critter.mostWork = WORK_FOR_A_SHORT;
      } else if (level >= depth && critter.work >= leastWork) {
        break;
      }
      for (int end = states.size(); nodes.size() < end; ) {
        if (critter.isSpent() || nodes.size() >= mostStates) {
          return 0;
        }
        nodes.add(new Node(states.get(nodes.size()), Integer.MAX_VALUE).words());
      }
    }
    return 0;
  }

  private int unfolded() {
    int root = NOWHERE;
    long cost = 0;
    for (int moves = 1; moves <= depth; moves++) {
      int before = critter.work;
      int deeper = unfold(null, moves);
      root = critter.isSpent() && !critter.hasTooManyFaults() ? root : deeper;
      long next = critter.work - before;
      if (critter.isSpent() || (cost > 0 && critter.work + (next * next) / cost > mostWork)) {
        break;
      }
      cost = next;
    }
    return root;
  }

  private int unfold(RestorableCritter.State from, int movesAfter) {
    int[] words = new Node(from, movesAfter).words();
    Integer known = nodeNumbers.putIfAbsent(IntBuffer.wrap(words), nodes.size());
    if (known != null) {
      return known;
    }
    nodes.add(words);
    return nodes.size() - 1;
  }

  private int numberOf(RestorableCritter.State state) {
    Integer known = stateNumbers.putIfAbsent(state, states.size());
    if (known != null) {
      return known;
    }
    states.add(state);
    return states.size() - 1;
  }

  /** The branches from one state, or with none the births. */
  private final class Node {

    private final RestorableCritter.State from;
    private final int movesAfter;
    private int[] words = new int[24];
    private int length;

    Node(RestorableCritter.State from, int movesAfter) {
      this.from = from;
      this.movesAfter = movesAfter;
    }

    int[] words() {
      if (from == null) {
        for (int list = 0; list < births; list++) {
          branch(list, ARGUMENT_LIST);
        }
      } else {
        for (int method : methods) {
          branch(
            (method - CritterCaller.MOVE) << METHOD_SHIFT,
            methods.length > 1 ? METHOD_MASK : 0
          );
        }
      }
      return Arrays.copyOf(words, length);
    }

    private void branch(int input, int fixed) {
      Distribution distribution = new Distribution(critter, from, input, movesAfter > 0, probes);
      int mask = fixed;
      for (int infoMask : infoMasks) {
        mask |= distribution.bitsRead & infoMask;
      }
      add(mask, input, distribution.chances.size());
      for (Map.Entry<Distribution.Outcome, Double> entry : distribution.chances.entrySet()) {
        RestorableCritter.State next = entry.getKey().next();
        int number =
          next == null ? NOWHERE : merges ? numberOf(next) : unfold(next, movesAfter - 1);
        add(entry.getKey().answer(), number, (int) Math.round(entry.getValue() * CERTAIN));
      }
      int settled = fixed;
      for (int infoMask : infoMasks) {
        if ((mask & infoMask & ~settled) != 0) {
          settled |= infoMask;
          for (int unit = infoMask & -infoMask, value = unit; value <= infoMask; value += unit) {
            branch(input | value, settled);
          }
        }
      }
    }

    private void add(int first, int second, int third) {
      if (length == words.length) {
        words = Arrays.copyOf(words, 2 * length);
      }
      words[length++] = first;
      words[length++] = second;
      words[length++] = third;
    }
  }
}
