import { Stream } from "../../chance";
import { counted } from "../../wording";
import {
  type ActionMethod,
  BIRTH,
  isAction,
  isGetter,
  type Method,
  MOVE,
  type Shown,
} from "../api/methods";
import type { Diagnosis } from "../family";
import type { Target } from "../plan/scenario-builder";
import { inputOf } from "../protocol/state-graph";
import { shownAt, type Trace } from "../protocol/trace";
import { follow, type Following } from "./follow";
import type { Belief } from "./model";
import { RecordedCritters } from "./recorded-critters";

/* Diagnoses of one action method that rest on its whole sequence of answers, beyond the first wrong one. */

const MOST_CALLS_AHEAD = 12;
const MODEL_CALLS = 400;
/** With fewer, a common length could be a coincidence. */
const FEWEST_RUNS = 30;

/** Every life is right for a critter that has had some calls before it is born. */
function ahead(
  { species, family }: Target,
  following: Following,
  method: ActionMethod,
  traces: readonly Trace[],
): Diagnosis | undefined {
  const input = inputOf(method, family.views.plainSurroundings(method)[0]);
  const after = (calls: number, belief?: Belief): Belief | undefined =>
    belief && calls > 0 ? after(calls - 1, following.model.actAnyhow(belief, input)) : belief;
  const fits = (calls: number): boolean =>
    traces.every((trace) => {
      const expected = follow(
        { ...following, judged: [method], atBirth: (belief) => after(calls, belief) },
        trace,
      );
      return expected.every((one, step) => one?.has(shownAt(trace, step) as Shown) ?? true);
    });
  const calls =
    following.model.isComplete &&
    Array.from({ length: MOST_CALLS_AHEAD }, (_, index) => index + 1).find(fits);
  if (!calls) return undefined;
  const what =
    method === MOVE
      ? counted(calls, "move")
      : `${counted(calls, "call")} of ${family.methods[method].name}()`;
  return {
    diagnosis: "starts-ahead",
    words: `A new ${species.name} of yours answers as it should after ${what}. Look at where its count starts.`,
  };
}

/** The length of the shortest run of one answer, if every finished run is a multiple of it. */
function legOf(lives: readonly (readonly number[])[]): number | undefined {
  const runs: number[] = [];
  for (const answers of lives) {
    for (let start = 0, at = 1; at < answers.length; at++) {
      if (answers[at] === answers[start]) continue;
      runs.push(at - start);
      start = at;
    }
  }
  const least = runs.reduce((a, b) => Math.min(a, b), Infinity);
  return runs.length >= FEWEST_RUNS && runs.every((run) => run % least === 0) ? least : undefined;
}

/** Each critter's moves. A life is unbroken if no other action, of any critter, comes before its last move. */
function livesIn({ scenario, answers }: Trace): { moves: number[]; isUnbroken: boolean }[] {
  const lives = Array.from({ length: scenario.critters }, () => ({
    moves: [] as number[],
    isUnbroken: true,
  }));
  let moving: number | undefined;
  for (let step = 0; step < scenario.length; step++) {
    const [method, critter] = [scenario.methodAt(step), scenario.critterAt(step)];
    if (isGetter(method)) continue;
    if (method === MOVE) {
      lives[critter].moves.push(answers[step]);
      lives[critter].isUnbroken &&= moving === critter;
    }
    moving = method === MOVE || method === BIRTH ? critter : undefined;
  }
  return lives;
}

/** For a model whose moves depend on nothing but how many it has made. */
function wrongLeg({ model }: Following, traces: readonly Trace[]): Diagnosis | undefined {
  const readsView = model.nodes
    .slice(1)
    .some((node) => node.filter(({ input }) => input < inputOf(4, 0)).length > 1);
  if (readsView) return undefined;
  const critters = new RecordedCritters(model.recording, new Stream("legs"));
  const wanted = legOf(
    model.recording.signature.argumentLists.map((_, list) => {
      critters.born(0, list);
      return Array.from({ length: MODEL_CALLS }, () => critters.act(0, MOVE, 0));
    }),
  );
  const lives = traces.flatMap(livesIn);
  const given = legOf(lives.map(({ moves }) => moves));
  if (wanted === undefined || given === undefined || wanted === given) return undefined;
  // If its legs are right when nothing comes between its moves, their length is not the fault.
  const unbroken = lives.filter(({ isUnbroken }) => isUnbroken).map(({ moves }) => moves);
  if (legOf(unbroken) === wanted) return undefined;
  const seen =
    given === 1
      ? "can change its answer on every move"
      : `keeps to an answer for ${given} moves at a time`;
  return {
    diagnosis: "wrong-leg-length",
    words: `It ${seen}. It should keep to one for ${counted(wanted, "move")}.`,
  };
}

export function diagnoseSequence(
  target: Target,
  following: Following,
  method: Method,
  traces: readonly Trace[],
): Diagnosis | undefined {
  if (!isAction(method)) return undefined;
  return (
    ahead(target, following, method, traces) ??
    (method === MOVE ? wrongLeg(following, traces) : undefined)
  );
}
