import { graded } from "./graded";

const HOPS_AND_INFECTS = `
  if (info.getFront() == Neighbor.EMPTY) return Action.HOP;
  if (info.getFront() == Neighbor.OTHER) return Action.INFECT;`;
const TURN =
  "turns = (turns + 1) % 4; return turns == 1 || turns == 2 ? Action.LEFT : Action.RIGHT;";

function lion({
  fields = "",
  first = "",
  turn = TURN,
  text = '"L"',
  color = "",
  edition = undefined,
}) {
  const source = `import java.awt.Color; import java.util.*;
    public class Lion extends Critter {
      int turns; ${fields}
      public Action getMove(CritterInfo info) { ${first} ${HOPS_AND_INFECTS} ${turn} }
      public Color getColor() { ${color} return Color.RED; }
      public String toString() { return ${text}; }
    }`;
  return graded("Lion.java", source, edition);
}

function bear(left: string, fields = "", first = "") {
  const source = `import java.awt.Color; import java.util.*; import java.util.concurrent.*;
    public class Bear extends Critter {
      boolean polar; Random random = new Random(); ${fields}
      public Bear(boolean polar) { this.polar = polar; }
      public Action getMove(CritterInfo info) {
        ${first} ${HOPS_AND_INFECTS} return ${left} ? Action.LEFT : Action.RIGHT;
      }
      public Color getColor() { return polar ? Color.WHITE : Color.BLACK; }
      public String toString() { return "B"; }
    }`;
  return graded("Bear.java", source);
}

/** Statements that count in `matched` how much of one run of nine fronts has just been seen. */
function countsRun(read: string, write: (value: string) => string) {
  return `int matched = ${read};
    if (matched == 9) return null;
    ${write('info.getFront().ordinal() == "013221031".charAt(matched) - 48 ? matched + 1 : 0')};`;
}

describe("the moves of a Java critter", () => {
  it("are proved when its states close, for any infect count if it never asks", async () => {
    const { moves, lost } = await lion({});
    expect(lost).toEqual([]);
    expect(moves.evidence).toEqual({
      strength: "proved",
      summary: "Its moves are proved for every sequence of views, at any infect count (4 states).",
      states: 4,
      infectCounts: "all",
    });
  });

  it("owe nothing to the statics of another species", async () => {
    const source = `import java.awt.Color;
      public class Lion extends Critter {
        int turns;
        public Action getMove(CritterInfo info) { ${HOPS_AND_INFECTS} ${TURN} }
        public Color getColor() { return Color.RED; }
        public String toString() { return "L"; }
      }
      class Stranger { static double drawn = Math.random(); }`;
    expect((await graded("Lion.java", source)).moves.evidence.strength).toBe("proved");
  });

  it("are proved only for the counts that were tried if it asks for its count", async () => {
    const { moves } = await lion({ first: "if (info.getInfectCount() == 777777) return null;" });
    expect(moves.evidence).toMatchObject({ strength: "proved", infectCounts: { from: 0, to: 31 } });
  });

  it("are still sampled at counts above those", async () => {
    const { lost } = await lion({ first: "if (info.getInfectCount() > 99) return null;" });
    expect(lost).toEqual(["moves"]);
  });

  it("are covered to a depth when a counter keeps growing", async () => {
    const { moves } = await lion({ turn: "return turns++ % 4 < 2 ? Action.LEFT : Action.RIGHT;" });
    expect(moves.evidence).toMatchObject({ strength: "explored", depth: 300 });
    expect(moves.evidence.summary).not.toMatch(/proved/);
  });

  it("are explored for one critter alone when a static changes", async () => {
    const { moves, lost } = await lion({ fields: "static boolean odd;", first: "odd = !odd;" });
    expect(lost).toEqual([]);
    expect(moves.evidence).toMatchObject({ strength: "explored", alone: true });
  });

  it.each([
    [
      "a queue",
      "Deque<Action> all = new ArrayDeque<>(List.of(Action.LEFT, Action.LEFT, Action.RIGHT, Action.RIGHT));",
      "all.add(all.remove()); return all.getLast();",
    ],
    [
      "a linked list",
      "LinkedList<Action> all = new LinkedList<>(List.of(Action.LEFT, Action.LEFT, Action.RIGHT, Action.RIGHT));",
      "all.add(all.remove()); return all.getLast();",
    ],
    [
      "a string",
      'String all = "LLRR";',
      'all = all.substring(1) + all.charAt(0); return all.endsWith("L") ? Action.LEFT : Action.RIGHT;',
    ],
    ["a kept view", "CritterInfo kept;", `kept = info; kept.getLeft(); ${TURN}`],
  ])("are proved with state in %s", async (_, fields, turn) => {
    const { moves, lost } = await lion({ fields, turn });
    expect(lost).toEqual([]);
    expect(moves.evidence.strength).toBe("proved");
  });

  it.each([
    ["a static", "static int count;", "count", (value) => `count = ${value}`],
    ["an array", "byte[] count = {0};", "count[0]", (value) => `count[0] = (byte) (${value})`],
    [
      "a map",
      "Map<String, Integer> count = new HashMap<>();",
      'count.getOrDefault("", 0)',
      (value) => `count.put("", ${value})`,
    ],
    [
      "a builder",
      "StringBuilder count = new StringBuilder();",
      "count.length()",
      (value) => `count.setLength(${value})`,
    ],
    [
      "a lambda",
      "int[] made = {0}; java.util.function.Supplier<int[]> count = hide(); java.util.function.Supplier<int[]> hide() { int[] box = {0}; return () -> box; }",
      "count.get()[0]",
      (value) => `count.get()[0] = ${value}`,
    ],
    [
      "an enum",
      "enum Box { ONE; int count; }",
      "Box.ONE.count",
      (value) => `Box.ONE.count = ${value}`,
    ],
  ])("fail after one run of nine fronts that is counted in %s", async (_, fields, read, write) => {
    const { moves, lost } = await lion({ fields, first: countsRun(read, write) });
    expect(lost).toEqual(["moves"]);
    expect(moves.counterexample).toHaveLength(10);
  });

  it("fail some time after a run of nine fronts that it remembers with its directions", async () => {
    const fields = 'String fronts = ""; List<Direction> ways = new ArrayList<>(); int since;';
    const first = `fronts += info.getFront().ordinal(); ways.add(info.getDirection());
      if (fronts.contains("013221031") && ++since == 5) return null;`;
    expect((await lion({ fields, first })).lost).toEqual(["moves"]);
  });

  it("tell a string from an equal one that is not the same", async () => {
    const first = `if (info.getBack() == Neighbor.WALL && info.getLeft() == Neighbor.SAME && turns == 3)
      word = new String(word);
      if (word != "same" && info.getRight() == Neighbor.WALL && turns == 2) return null;`;
    const { lost } = await lion({ fields: 'String word = "same";', first });
    expect(lost).toEqual(["moves"]);
  });

  it.each([
    ["an old view", "CritterInfo last;", "if (last != null) last.getLeft(); last = info;"],
    ["a date", "java.time.LocalDate day = java.time.LocalDate.of(2009, 6, 2);", ""],
    ["the clock", "", "if (System.nanoTime() == 7) return null;"],
  ])("are sampled, and say so, when they may depend on %s", async (_, fields, first) => {
    const { moves, lost } = await lion({ fields, first });
    expect(lost).toEqual([]);
    expect(moves.evidence).toMatchObject({
      strength: "sampled",
      summary: expect.stringMatching(/^Its moves were sampled, because it has /),
    });
  });

  it("fail for a hang that only one run of nine fronts leads to", async () => {
    const first = countsRun("count", (value) => `count = ${value}`).replace(
      "return null;",
      "while (true) {}",
    );
    const { moves, lost } = await lion({ fields: "int count;", first });
    expect(lost).toEqual(["moves"]);
    expect(moves.message).toMatch(/getMove/);
  });

  it("pass when they rely on the direction following from the critter's own turns", async () => {
    const { moves, lost } = await lion({
      fields: "Direction before; boolean turned;",
      first: `if (before != null && turned == (before == info.getDirection())) return null;
        before = info.getDirection(); turned = false;`,
      turn: `turned = true; ${TURN}`,
    });
    expect(lost).toEqual([]);
    expect(moves.evidence.strength).toBe("proved");
  });

  it("are never tried against a threat that no world shows", async () => {
    const first = "if (info.leftThreat() && info.getLeft() != Neighbor.OTHER) return null;";
    const { moves, lost } = await lion({ first, edition: "threat" });
    expect(lost).toEqual([]);
    expect(moves.evidence).toEqual(expect.not.objectContaining({ infectCounts: "all" }));
    expect(moves.evidence.strength).toBe("proved");
  });

  it("fail for one combination of its neighbors' directions", async () => {
    const first = `if (turns == 3 && info.getFrontDirection() == Direction.EAST
      && info.getLeftDirection() == Direction.WEST && info.getBackDirection() == Direction.SOUTH
      && info.getRightDirection() == Direction.EAST && info.getDirection() == Direction.WEST) return null;`;
    expect((await lion({ first, edition: "neighbor-direction" })).lost).toEqual(["moves"]);
  });

  it("fail for a wrong move that comes once in five thousand draws", async () => {
    const { lost } = await lion({
      first:
        "if (turns == 3 && info.getLeft() == Neighbor.WALL && Math.random() < 0.0002) return null;",
    });
    expect(lost).toEqual(["moves"]);
  });
});

describe("the looks of a Java critter", () => {
  const strengths = ({ checks }) =>
    checks.filter(({ id }) => /color|text|steady/.test(id)).map((one) => one.evidence.strength);

  it("are proved when no move and no asking changes them", async () => {
    expect(strengths(await lion({}))).toEqual(["proved", "proved", "proved"]);
  });

  it.each([
    [
      "one getter undoes what the other did",
      { fields: "int shown;", color: "shown++;", text: '--shown == 0 ? "L" : "l"' },
    ],
    ["a getter stores something", { fields: "String kept;", text: 'kept = "L"' }],
  ])("are never called proved when %s", async (_, parts) => {
    expect(strengths(await lion(parts))).not.toContain("proved");
  });

  it.each([
    [
      "chance has a say at birth",
      {
        fields: "boolean odd = new Random().nextInt(1000) == 0 && new Random().nextInt(9) == 0;",
        text: 'odd ? "l" : "L"',
      },
    ],
    [
      "a rare state changes one",
      {
        fields: "int count;",
        first: countsRun("count", (value) => `count = ${value}`).replace(
          "return null",
          "matched = 0",
        ),
        text: 'count == 9 ? "l" : "L"',
      },
    ],
  ])("fail when %s", async (_, parts) => {
    expect((await lion(parts)).lost).toEqual(["text"]);
  });
});

describe("the odds of a Java critter", () => {
  it.each([
    ["random.nextInt(100) > 50", "49 times in 100"],
    ["random.nextInt(101) < 50", "50 times in 101"],
    ["Math.random() < 0.49", "49 times in 100"],
    ["Math.random() < 0.4995", "4,995 times in 10,000"],
    ["random.nextFloat() <= 0.48f", "48 times in 100"],
    ["random.nextInt(1, 100) < 50", "49 times in 99"],
    ["(int) (Math.random() * 101) % 2 == 0", "51 times in 101"],
    ["random.nextInt(100) < random.nextInt(100)", "495 times in 1,000"],
    ["ThreadLocalRandom.current().nextInt(100) <= 50", "51 times in 100"],
    ["new Random(System.nanoTime()).nextInt(100) > 50", "49 times in 100"],
    ["seeded.nextInt(100) > 50", "49 times in 100"],
    ["(kept = Math.random()) < 0.49", "49 times in 100"],
    ["(kept = random.nextInt(100)) > 50", "49 times in 100"],
    [
      "random.nextInt(100) < (polar && info.getLeft() == Neighbor.WALL ? 49 : 50)",
      "49 times in 100",
    ],
  ])("on %s are that it turns left %s", async (left, odds) => {
    const { fairness, lost } = await bear(left, "double kept; Random seeded = new Random(42);");
    expect(lost).toEqual(["fairness"]);
    expect(fairness).toMatchObject({ diagnosis: "biased", evidence: { strength: "calculated" } });
    expect(fairness.message).toContain(`turns left ${odds}`);
  });

  it.each([
    ["random.nextBoolean()", "calculated"],
    ["Math.round(Math.random()) == 1", "calculated"],
    ["(ahead + 0 * (ahead = Math.random())) < 0.5", "sampled"],
    ["Math.ceil(Math.random() * 2) == 1", "calculated"],
    ["Math.random() < 0.49995", "calculated"],
    ["Math.abs(Math.random() - 0.5) < 0.25", "calculated"],
    ["random.nextBoolean() == random.nextBoolean()", "calculated"],
    ["(next ^= random.nextBoolean())", "calculated"],
    ["next & ((next = random.nextBoolean()) | true)", "calculated"],
    ["random.nextInt() % 2 == 0", "sampled"],
    ["random.nextLong() > 0", "calculated"],
    ["random.nextGaussian() > 0", "sampled"],
    ["Math.random() < Math.random()", "sampled"],
    ["(int) (Math.random() * 2048) % 2 == 0", "sampled"],
    ["System.nanoTime() % 2 == 0", "sampled"],
  ])("on %s are fair, as %s", async (left, strength) => {
    const { fairness, lost } = await bear(
      left,
      left.includes("ahead")
        ? "double ahead = Math.random();"
        : "boolean next = new Random().nextBoolean();",
    );
    expect(lost).toEqual([]);
    expect(fairness.evidence.strength).toBe(strength);
  });

  it.each([
    ["a fraction from birth", "Math.random() < 0.49", "double name = Math.random();"],
    ["a number from birth", "random.nextInt(100) > 50", "int name = random.nextInt(1000);"],
    ["its next draw", "drawn < 50", "int next = random.nextInt(101);"],
  ])("are worked out though it keeps %s", async (_, left, fields) => {
    const first = left.includes("drawn") ? "int drawn = next; next = random.nextInt(101);" : "";
    const { fairness, lost } = await bear(left, fields, first);
    expect([lost, fairness.evidence.strength]).toEqual([["fairness"], "calculated"]);
  });

  it("leave its moves unproved, and sampled too, when they rest on a fraction", async () => {
    const first = "double drawn = Math.random();";
    expect((await bear("drawn < 0.5", "", first)).moves.evidence.strength).toBe("explored");
    const rare = `${first} if ((int) (drawn * 4000) == 777) return Action.HOP;`;
    const { moves, lost } = await bear("drawn < 0.5", "", rare);
    expect(lost).toEqual(["moves"]);
    expect(moves.diagnosis).toBeUndefined();
  });

  it("take no notice of a draw of exactly one half", async () => {
    const first = "float drawn = random.nextFloat(); if (drawn == 0.5f) return null;";
    expect((await bear("drawn < 0.5", "", first)).lost).toEqual([]);
  });

  it("let a loop draw until it likes the number", async () => {
    const first = "int drawn; do { drawn = random.nextInt(3); } while (drawn == 0);";
    expect((await bear("drawn == 1", "", first)).lost).toEqual([]);
  });
});
