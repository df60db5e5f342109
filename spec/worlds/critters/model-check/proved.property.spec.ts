import fc from "fast-check";
import { graded } from "./graded";

/* Random state machines are graded as Lions, and the verdict is compared with brute force. */

const NEIGHBORS = ["WALL", "EMPTY", "SAME", "OTHER"];
const ACTIONS = ["HOP", "LEFT", "RIGHT", "INFECT"];
const RUNS = Number(process.env.PROPERTY_RUNS ?? 30);

/** The handout's Lion, written without the grader's model. */
function lion(turns: number, front: string): [string, number] {
  if (front === "EMPTY") return ["HOP", turns];
  if (front === "OTHER") return ["INFECT", turns];
  return [turns < 2 ? "LEFT" : "RIGHT", (turns + 1) % 4];
}

/** An entry's index is 16 × state + 4 × what is in front + what is on `side`. */
interface Machine {
  side: string;
  entries: { action: string; next: number }[];
}

/** A right Lion with up to three copies of each state, and then up to two entries changed. */
const machines = fc.integer({ min: 1, max: 3 }).chain((copies) => {
  const size = 64 * copies;
  const change = fc.record({
    at: fc.nat(size - 1),
    entry: fc.oneof(
      fc.record({ action: fc.constantFrom(...ACTIONS) }),
      fc.record({ next: fc.nat(4 * copies - 1) }),
    ),
  });
  // Most entries lead to the first copy, so that some states are rare or cannot be reached.
  const copy = fc.nat(24).map((number) => (number < copies ? number : 0));
  return fc
    .tuple(
      fc.constantFrom("Left", "Right", "Back"),
      fc.array(copy, { minLength: size, maxLength: size }),
      fc.array(change, { maxLength: 2 }),
    )
    .map(([side, targets, changes]): Machine => {
      const entries = targets.map((target, at) => {
        const [action, turns] = lion(Math.floor(at / 16) % 4, NEIGHBORS[Math.floor(at / 4) % 4]);
        return { action, next: 4 * target + turns };
      });
      for (const { at, entry } of changes) entries[at] = { ...entries[at], ...entry };
      return { side, entries };
    });
});

/** Tries every view in every pair of states that the machine and the Lion can be in together. */
function isRight({ entries }: Machine): boolean {
  const pairs = new Set(["0,0"]);
  for (const pair of pairs) {
    const [state, turns] = pair.split(",").map(Number);
    for (let view = 0; view < 16; view++) {
      const { action, next } = entries[16 * state + view];
      const [wanted, turnsAfter] = lion(turns, NEIGHBORS[Math.floor(view / 4)]);
      if (action !== wanted) return false;
      pairs.add(`${next},${turnsAfter}`);
    }
  }
  return true;
}

const tables = ({ entries }: Machine) => ({
  actions: entries.map(({ action }) => `Action.${action}`).join(),
  next: entries.map(({ next }) => next).join(),
});

function java(machine: Machine): string {
  const { actions, next } = tables(machine);
  return `public class Lion extends Critter {
    private static final Action[] ACTIONS = {${actions}};
    private static final int[] NEXT = {${next}};
    private int state;
    public Action getMove(CritterInfo info) {
      int at = 16 * state + 4 * info.getFront().ordinal() + info.get${machine.side}().ordinal();
      state = NEXT[at];
      return ACTIONS[at];
    }
  }`;
}

function typescript(machine: Machine): string {
  const { actions, next } = tables(machine);
  return `import { Action, Critter, Neighbor } from "critter-grader";
  const ACTIONS = [${actions}];
  const NEXT = [${next}];
  const ORDER = [${NEIGHBORS.map((name) => `Neighbor.${name}`).join()}];
  export class Lion extends Critter {
    private state = 0;
    getMove(info) {
      const at = 16 * this.state + 4 * ORDER.indexOf(info.getFront()) + ORDER.indexOf(info.get${machine.side}());
      this.state = NEXT[at];
      return ACTIONS[at];
    }
  }`;
}

const sample = fc.sample(machines, { seed: 13, numRuns: RUNS });

it("has both right and wrong machines to try", () => {
  expect(sample.filter(isRight).length).toBeGreaterThan(RUNS / 4);
  expect(sample.filter((machine) => !isRight(machine)).length).toBeGreaterThan(RUNS / 4);
});

it.each([
  ["Lion.java", java],
  ["Lion.ts", typescript],
])("proves a %s exactly when its machine is right", async (file, write) => {
  for (const [index, machine] of sample.entries()) {
    const { moves } = await graded(file, write(machine));
    const found = { index, status: moves.status, proved: moves.evidence?.strength === "proved" };
    const right = isRight(machine);
    expect(found).toEqual({ index, status: right ? "passed" : "failed", proved: right });
  }
});
