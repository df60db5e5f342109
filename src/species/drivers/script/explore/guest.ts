import { Color } from "../../../../color";
import type * as EnvironmentModule from "../../../../hosts/script/guest/environment";
import {
  answerNumber,
  type AnyCritter,
  creatorOf,
  type GuestMain,
  LONGEST_TEXT,
  NEW_TEXT,
} from "../guest";
import type { GuestApi, GuestSetup, Reads } from "../guest-api";
import { filler } from "./fractions";
import { Snapshotter, type Snapshot } from "./snapshotter";

/* Runs inside QuickJS, as the half of restorable-critter.ts that has to be beside the student's code. */

export const COMMAND = { begin: 0, step: 1, marks: 2, looks: 3 } as const;

/** Where a step leaves its state. One that is reached by replay goes in a numbered slot. */
export const INTO = { merged: -1, nowhere: -2 } as const;
export const UNBORN = -1;

/** The bits of `MARKS` in state-graph.ts. */
export const MARK = { shared: 1, probed: 2, getterHasEffects: 8, unreadableState: 16, unsound: 32 };

/** A step's result is one number: the answer plus 4, one bit, the draws, the bits read, then the state plus 1. */
export const UNCONTROLLED_RANDOM = 16;
export const DRAWS_SHIFT = 5;
export const MOST_COUNTED_DRAWS = 31;
export const READ_SHIFT = 10;
export const READ_BITS = 2 ** 18 - 1;
export const STATE_UNIT = 2 ** 28;
const METHOD_SHIFT = 26;

type GuestEnvironment = typeof EnvironmentModule;

const { stringify, parse } = JSON;

let api: GuestApi;
let environment: GuestEnvironment;
let snapshotter: Snapshotter;
let create: ReturnType<typeof creatorOf>;
let uncalled: number;
let replays: boolean;

let critter: AnyCritter;
let view: object;
let color: number | null = null;
let text: string | null = null;
let bitsRead = 0;
let marks = 0;
let chosen: number[] = [];
let salt = 0;
let draws = 0;

/** A state is a snapshot, or where those cannot be had, the birth and the inputs that led to it. */
const snapshots: Snapshot[] = [];
const paths: number[][] = [];
/** By state, the colour and text that it showed on getting there. */
const looks: [number | null, string | null][] = [];
const numbers = new Map<string, number>();
/** The state that the critter is known to be in. */
let current: Snapshot | number[] | undefined;

/** A view that is kept is no part of the state, so long as it is never read again. */
const reads: Reads = {
  begin: (next) => (view = next),
  note(read, mask) {
    bitsRead |= mask;
    if (read !== view) marks |= MARK.unsound;
  },
};

function fed(): number {
  return draws < chosen.length ? chosen[draws++] : filler(salt, draws++);
}

function begin(): number {
  snapshotter = new Snapshotter(Object.values(api.exports) as object[], api.Watched);
  environment.studentClass();
  if (environment.drawCount() > 0) marks |= MARK.unsound;
  environment.feed(fed);
  if (replays) return marks;
  const modules = environment.studentModules();
  snapshotter.learn(modules.flatMap((module) => [module?.exports, ...(module?.bindings ?? [])]));
  const readable = snapshotter.readable && modules.every((module) => module?.bindings);
  return (marks |= readable ? 0 : MARK.unreadableState);
}

function act(birth: boolean, input: number): number {
  if (birth) {
    critter = create(input) as AnyCritter;
    return 0;
  }
  const method = (input >> METHOD_SHIFT) + 1;
  return answerNumber(api, method, api.act(critter, method, input % 2 ** METHOD_SHIFT, reads));
}

function show(snapshot?: Snapshot): void {
  const before = draws;
  const givenColor = uncalled & 4 ? undefined : critter.getColor();
  color = givenColor instanceof Color ? givenColor.getRGB() & 0xffffff : null;
  if (snapshot && snapshotter.take(critter, snapshot)?.key !== snapshot.key)
    marks |= MARK.getterHasEffects;
  const givenText = uncalled & 8 ? undefined : critter.toString();
  text = typeof givenText === "string" && givenText.length <= LONGEST_TEXT ? givenText : null;
  if (draws > before) marks |= MARK.getterHasEffects;
  environment.done();
}

function goTo(from: number): void {
  const state = from === UNBORN ? undefined : (replays ? paths : snapshots)[from];
  const there = state !== undefined && state === current;
  current = undefined;
  if (there) return;
  if (!replays) {
    critter = snapshotter.restore(state as Snapshot | undefined) as AnyCritter;
    return;
  }
  environment.unloadStudent();
  (state as number[] | undefined)?.forEach((input, index) => {
    act(index === 0, input);
    show();
  });
}

/** Calls the getters. Returns the number of the state after that, or -1. */
function shown(from: number, into: number, input: number): number {
  const readsState = into !== INTO.nowhere && !replays;
  let snapshot = readsState ? snapshotter.take(critter, snapshots[from]) : undefined;
  show(snapshot);
  if (replays && into !== INTO.nowhere) {
    current = paths[into] = from === UNBORN ? [input] : [...paths[from], input];
    return into;
  }
  if (readsState && !(snapshot && snapshotter.holds(snapshot))) {
    const before = snapshot;
    snapshot = snapshotter.take(critter);
    if (snapshot?.key !== before?.key) marks |= MARK.getterHasEffects;
  }
  if (snapshot === undefined) {
    marks |= readsState ? MARK.unreadableState : 0;
    return -1;
  }
  current = snapshot;
  const key = `${color} ${text?.length} ${text}${snapshot.key}`;
  if (!numbers.has(key)) {
    numbers.set(key, snapshots.push(snapshot) - 1);
    looks.push([color, text]);
  }
  return numbers.get(key) as number;
}

function step(from: number, into: number, input: number, given: number, drawn: number[]): number {
  goTo(from);
  const streamed = environment.drawCount();
  [bitsRead, draws, salt, chosen] = [0, 0, given, drawn];
  let answer;
  let state = -1;
  try {
    answer = act(from === UNBORN, input);
    state = shown(from, answer < 0 ? INTO.nowhere : into, input);
  } catch (thrown) {
    environment.explain(thrown);
    answer = -2;
  }
  if (state < 0) snapshotter.noteStatics();
  const counted = draws < MOST_COUNTED_DRAWS ? draws : MOST_COUNTED_DRAWS;
  const uncontrolled = environment.drawCount() > streamed ? UNCONTROLLED_RANDOM : 0;
  const low = (bitsRead << READ_SHIFT) | (counted << DRAWS_SHIFT) | uncontrolled | (answer + 4);
  return (state + 1) * STATE_UNIT + low;
}

/** The `start` and `ask` of a world's guest file for exploring. The first `ask` is given the setup. */
export function exploringGuest(given: GuestApi): GuestMain {
  api = given;
  return {
    start: (started) => void (environment = started as GuestEnvironment),
    ask(command, a, b, c, d, ...drawn) {
      if (command === COMMAND.step) return step(a, b, c, d, drawn);
      if (command === COMMAND.looks) return NEW_TEXT + stringify(looks);
      if (command === COMMAND.marks) {
        const shared = snapshotter.sharedChanged ? MARK.shared : 0;
        return marks | shared | (snapshotter.missedState() ? MARK.unsound : 0);
      }
      if (typeof command === "string") {
        const setup = parse(command) as GuestSetup;
        create = creatorOf(api, environment, setup);
        return (uncalled = setup.uncalled);
      }
      replays = a === 1;
      return begin();
    },
  };
}
