import type { SourceFile } from "../../../source/file";
import { MOVE } from "../../../species/api/methods";
import { shownInWords } from "../../../species/api/values";
import { noticeOf } from "../../../species/watch/notice";
import { UsageError } from "../../../usage-error";
import { total } from "../../../verification/statistics";
import type { Behavior } from "../engine/animal";
import { scoreOf } from "../engine/rules";
import { methodsFor } from "../family/family";
import { behaviorsOf, type Match, startMatch } from "../model/match";
import type { RecordedBehavior } from "../model/recorded-behavior";
import { type Replayed, replayedIn } from "../remote/replay";
import { type Failure, failuresIn, logWorlds } from "../simulation/hosted-worlds";
import { isStudent, type Player } from "../simulation/players";
import type { Frame } from "./frame";

const METHODS = methodsFor(true);
/** The screen alone shows a baby in lower case. */
const BABY_MOVES = 20;
/** 5,000 rounds of the usual 150 critters. Every round is kept. */
const MOST_CRITTER_ROUNDS = 750_000;

export function mostShownRounds({ entrants }: Pick<Match, "entrants">): number {
  return Math.floor(MOST_CRITTER_ROUNDS / total(entrants.map(({ count }) => count)));
}

/** By id, what the engine does not keep. */
class Notes {
  readonly color: number[] = [];
  readonly babyMoves: number[] = [];
  did: string[] = [];
  hasBegun = false;

  around(behavior: RecordedBehavior | Replayed): Behavior {
    return {
      argumentLists: behavior.argumentLists,
      born: (animal, argumentList) => {
        this.babyMoves[animal.id] = this.hasBegun ? BABY_MOVES : 0;
        behavior.born(animal, argumentList);
      },
      act: (animal, method, opponent) => {
        const answer = behavior.act(animal, method, opponent);
        const { name, answers = [] } = METHODS[method];
        const call = `${name}(${opponent === undefined ? "" : shownInWords(opponent)}) ${answers[answer] ?? "null"}`;
        this.did[animal.id] = [this.did[animal.id] ?? [], call.trim()].flat().join(", ");
        if (method === MOVE) this.babyMoves[animal.id]--;
        return answer;
      },
      textOf: (animal) => behavior.textOf(animal),
      show: (animal) => {
        behavior.show(animal);
        this.color[animal.id] = behavior.colorOf(animal);
      },
    };
  }
}

/** Every round of the match, up to the first in which a student's code fails. Throws a `UsageError` if it hangs. */
export async function framesOf(
  players: readonly Player[],
  match: Match,
  files: readonly SourceFile[] = [],
): Promise<Frame[]> {
  const logs = players.some(isStudent) ? await logWorlds(players, [match]) : [];
  if (!Array.isArray(logs)) throw new UsageError(logs.message);
  let failure: Failure | undefined;
  const students = logs.flatMap((log) =>
    replayedIn(
      match,
      log,
      failuresIn(players, log, (one) => (failure ??= one)),
    ),
  );
  const notes = new Notes();
  const world = startMatch(
    match,
    behaviorsOf(match, students).map((one) => notes.around(one)),
  );
  notes.hasBegun = true;
  const frames: Frame[] = [];
  for (;;) {
    const living = new Map(
      world.animals.flatMap((animal) => (animal.alive ? [[animal.id, animal]] : [])),
    );
    const slots = notes.babyMoves.map((_, id) => living.get(id));
    const food: number[] = [];
    for (let at = world.food.indexOf(1); at >= 0; at = world.food.indexOf(1, at + 1)) food.push(at);
    frames.push({
      round: world.round,
      species: slots.map((one) => one?.species ?? -1),
      square: slots.map((one) => one?.square ?? 0),
      color: [...notes.color],
      text: slots.map(
        (one, id) => (notes.babyMoves[id] > 0 ? one?.text.toLowerCase() : one?.text) ?? "",
      ),
      state: slots.map((one) => (one?.mating ? "mating" : one?.sleep ? "asleep" : "")),
      did: slots.map((_, id) => notes.did[id] ?? ""),
      food,
      tallies: world.tallies.map((tally) => ({ ...tally, score: scoreOf(tally, match.rules) })),
      ...(failure && {
        crash: {
          ...noticeOf(failure, files),
          slot: failure.id ?? 0,
          species: failure.player,
          fatal: true,
        },
      }),
    });
    if (failure || world.round === match.rounds) return frames;
    notes.did = [];
    world.playRound();
  }
}
