import { readFileSync } from "node:fs";
import path from "node:path";
import { Stream } from "../../../../src/chance";
import type { ScoredSimulation } from "../../../../src/grading/simulation";
import { simulate } from "../../../../src/library/simulate";
import { MOVE } from "../../../../src/species/api/methods";
import type { Animal, Behavior } from "../../../../src/worlds/eat-fight/engine/animal";
import { Draws } from "../../../../src/worlds/eat-fight/engine/draws";
import { EAT, FIGHT } from "../../../../src/worlds/eat-fight/engine/numbers";
import { Simulator } from "../../../../src/worlds/eat-fight/engine/simulator";
import { methodsFor } from "../../../../src/worlds/eat-fight/family/family";
import { ROOT } from "../../../support/fixtures";

type Call = [id: string, method: string, ...rest: unknown[]];
interface Round {
  order: string[];
  calls: Call[];
  end: string[];
  scores: Record<string, number[]>;
}

const read = (name: string) => readFileSync(path.join(ROOT, "fixtures/conformance", name), "utf8");
const cellsOf = (rows: string[]) => rows.flatMap((row) => row.split(" "));
const RULES = {
  sleep: { afterMeals: 1, least: 1, most: 40 },
  mating: { rounds: 20 },
  score: { alive: 1, kills: 1, food: 1 },
};

it("replays the recorded world call by call", () => {
  const trace = JSON.parse(read("eat-fight.trace.json")) as {
    width: number;
    height: number;
    start: string[];
    rounds: Round[];
  };
  const { width, height } = trace;
  const names: string[] = [];
  const asked: number[] = [];
  let round = trace.rounds[0];
  let made: Call[] = [];
  let pending = "";
  const next = (method: string) =>
    round.calls.slice(made.length).find((call) => call[1] === method) as Call;

  const behavior: Behavior = {
    argumentLists: 1,
    born({ id }) {
      [names[id], asked[id]] = [pending, 0];
      made.push([pending, "new"]);
    },
    act({ id, square, neighbors }, method, opponent) {
      const { name, answers = [] } = methodsFor(true)[method];
      const recorded = round.calls[made.length].at(-1);
      if (![MOVE, EAT, FIGHT].includes(method))
        return made.push(name === "sleep" ? [names[id], name, recorded] : [names[id], name]) && 0;
      asked[id]++;
      const given = method === MOVE ? [[...neighbors]] : method === FIGHT ? [opponent] : [];
      made.push([names[id], name, square % width, Math.floor(square / width), ...given, recorded]);
      return answers.indexOf(String(recorded));
    },
    textOf: ({ id, species }) => "ABC"[species] + (asked[id] % 10),
    show() {},
  };

  class RecordedDraws extends Draws {
    override shuffle<Item>(animals: Item[]) {
      const place = (one: Item) => round.order.indexOf(names[(one as Animal).id]);
      animals.sort((a, b) => place(a) - place(b));
      expect(animals.map((one) => names[(one as Animal).id])).toEqual(round.order);
    }
    override attackerWinsTie = () => next("win")[0] === made[made.length - 2][0];
    override sleepRounds = () => next("sleep")[2] as number;
    override squareAmong(squares: readonly number[]) {
      const babies = round.calls.filter(([id, method]) => method === "new" && !names.includes(id));
      const cells = cellsOf(round.end).map((cell) => cell.replace("*", ""));
      const square = babies
        .map(([id]) => cells.indexOf(id))
        .find((one) => squares.includes(one)) as number;
      expect(squares).toContain(square);
      pending = cells[square];
      return square;
    }
    override freeSquare(_: number, isFree: (square: number) => boolean) {
      const square = cellsOf(round.end).findIndex(
        (cell, at) => cell.endsWith("*") && !world.food[at],
      );
      expect(square >= 0 && isFree(square)).toBe(true);
      return square;
    }
  }

  const world: Simulator = new Simulator(
    { rules: RULES, width, height },
    [behavior, behavior, behavior],
    new RecordedDraws(new Stream("")),
  );
  cellsOf(trace.start).forEach((cell, square) => {
    world.food[square] = Number(cell.endsWith("*"));
    pending = cell.replace("*", "");
    if (pending !== "-") world.add("abc".indexOf(cell[0]), square);
  });
  world.redraw();

  // The calls that close a round may come in any order of critters.
  const inOrder = (calls: Call[]) => {
    const end =
      calls.findLastIndex(([, method]) => !["wakeup", "new", "mateEnd"].includes(method)) + 1;
    return [...calls.slice(0, end), ...calls.slice(end).sort()];
  };
  for (round of trace.rounds) {
    made = [];
    world.playRound();
    expect(inOrder(made)).toEqual(inOrder(round.calls));
    const cells = [...world.food].map((food, square) => {
      const animal = world.animals.find((one) => one.alive && one.square === square);
      return (animal ? names[animal.id] : "-") + (food ? "*" : "");
    });
    expect(cells).toEqual(cellsOf(round.end));
    expect(world.tallies.map(({ alive, kills, food }) => [alive, kills, food])).toEqual(
      ["A", "B", "C"].map((name) => round.scores[name]),
    );
  }
  expect(world.round).toBe(55);
});

const OUTCOMES = read("eat-fight.outcomes.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line) as ScoredSimulation);

it.each(OUTCOMES)(
  "agrees with the recorded means of $species in $width x $height",
  async (recorded) => {
    const worlds = process.env.ALL_WORLDS ? recorded.worlds : Math.max(200, recorded.worlds / 20);
    const { results: expected, ...setting } = recorded;
    const { results, ...played } = (await simulate({
      ...setting,
      worlds,
      assignment: "critters-ant",
    })) as ScoredSimulation;
    expect(played).toEqual({ ...setting, worlds });
    for (const name of recorded.species) {
      for (const key of ["alive", "kills", "food"] as const) {
        const { mean, sd } = expected[name][key];
        const error = sd * Math.sqrt(1 / worlds + 1 / recorded.worlds);
        expect([name, key, Math.abs(results[name][key].mean - mean) <= 5 * error]).toEqual([
          name,
          key,
          true,
        ]);
      }
    }
  },
);
