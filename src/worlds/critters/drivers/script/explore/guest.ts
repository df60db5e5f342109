import type * as EnvironmentModule from "../../../../../hosts/script/guest/environment";
import * as api from "../../../api/critter";
import { actionNumber, create, start as startGuest, View } from "../guest";
import { Snapshotter, type Snapshot } from "./snapshotter";

/* Runs inside QuickJS, as the half of restorable-critter.ts that has to be beside the student's code. */

export const COMMAND = { begin: 0, step: 1, end: 2 } as const;

/** Where a step leaves its state. One that is reached by replay goes in a numbered slot. */
export const INTO = { merged: -1, nowhere: -2 } as const;
export const UNBORN = -1;
export const NO_DRAW = -1;

/** A step's result is one number: the answer plus 4, these bits, the bits bitsRead, then the state plus 1. */
export const FLAG = {
  wanted: 8,
  uncontrolledRandom: 16,
  getterHasEffects: 32,
  shared: 64,
  unreadableState: 128,
  unsound: 256,
  changesLook: 512,
};
export const READ_SHIFT = 10;
export const READ_BITS = 2 ** 18 - 1;
export const STATE_UNIT = 2 ** 28;

/** The bits of a view that each method reads. */
// prettier-ignore
const MASKS = {
  getFront: 3, getRight: 3 << 2, getBack: 3 << 4, getLeft: 3 << 6,
  getDirection: 3 << 8, getInfectCount: 255 << 10,
  frontThreat: 1 << 10, rightThreat: 1 << 11, backThreat: 1 << 12, leftThreat: 1 << 13,
  getFrontDirection: 3 << 10, getRightDirection: 3 << 12,
  getBackDirection: 3 << 14, getLeftDirection: 3 << 16,
};

type GuestEnvironment = typeof EnvironmentModule;

let environment: GuestEnvironment;
let snapshotter: Snapshotter;
let birthBits: number;
let uncalled: number;
let replays: boolean;

let critter: api.Critter;
let view: View;
let color: unknown;
let text: unknown;
let bitsRead = 0;
let flags = 0;
let chosen = NO_DRAW;
let draws = 0;

/** A state is a snapshot, or where those cannot be had, the birth and the views that led to it. */
const snapshots: Snapshot[] = [];
const paths: number[][] = [];
/** By state, the colour and text that it showed on getting there. */
const looks: [unknown, unknown][] = [];
const numbers = new Map<string, number>();
/** The state that the critter is known to be in. */
let current: Snapshot | number[] | undefined;

/** A view that is kept is no part of the state, so long as it is never read again. */
class WatchedView extends View {}
for (const [method, mask] of Object.entries(MASKS)) {
  const read = Reflect.get(View.prototype, method) as (this: View) => unknown;
  Reflect.set(WatchedView.prototype, method, function (this: View): unknown {
    bitsRead |= mask;
    if (this !== view) flags |= FLAG.unsound;
    return read.call(this);
  });
}

function fed(): number | undefined {
  draws++;
  const fraction = chosen;
  chosen = NO_DRAW;
  if (fraction !== NO_DRAW) return fraction;
  flags |= FLAG.wanted;
  return undefined;
}

export function start(given: GuestEnvironment): void {
  environment = given;
  startGuest(given);
}

function begin(): number {
  snapshotter = new Snapshotter(Object.values(api), WatchedView);
  environment.studentClass();
  if (environment.drawCount() > 0) flags |= FLAG.unsound;
  environment.feed(fed);
  if (replays) return flags;
  const modules = environment.studentModules();
  snapshotter.learn(modules.flatMap((module) => [module?.exports, ...(module?.bindings ?? [])]));
  const readable = snapshotter.readable && modules.every((module) => module?.bindings);
  return flags | (readable ? 0 : FLAG.unreadableState);
}

function act(birth: boolean, argument: number): number {
  if (!birth) return actionNumber(critter.getMove((view = new WatchedView(argument))));
  critter = create(birthBits | argument) as api.Critter;
  return 0;
}

function show(snapshot?: Snapshot): void {
  const before = draws;
  color = uncalled & 4 ? undefined : critter.getColor();
  if (snapshot && snapshotter.take(critter, snapshot)?.key !== snapshot.key)
    flags |= FLAG.getterHasEffects;
  text = uncalled & 8 ? undefined : critter.toString();
  if (draws > before) flags |= FLAG.getterHasEffects;
  environment.done();
}

function goTo(from: number): void {
  const state = from === UNBORN ? undefined : (replays ? paths : snapshots)[from];
  const there = state !== undefined && state === current;
  current = undefined;
  if (there) return;
  if (!replays) {
    critter = snapshotter.restore(state as Snapshot | undefined) as api.Critter;
    return;
  }
  environment.unloadStudent();
  (state as number[] | undefined)?.forEach((argument, index) => {
    act(index === 0, argument);
    show();
  });
}

/** Calls the getters. Returns the number of the state after that, or -1. */
function shown(from: number, into: number, argument: number): number {
  const reads = into !== INTO.nowhere && !replays;
  let snapshot = reads ? snapshotter.take(critter, snapshots[from]) : undefined;
  show(snapshot);
  if (replays && into !== INTO.nowhere) {
    current = paths[into] = from === UNBORN ? [argument] : [...paths[from], argument];
    return into;
  }
  if (from !== UNBORN && !replays) {
    const [oldColor, oldText] = looks[from];
    const same = color === oldColor || (color instanceof api.Color && color.equals(oldColor));
    if (!same || text !== oldText) flags |= FLAG.changesLook;
  }
  if (reads && !(snapshot && snapshotter.holds(snapshot))) {
    const before = snapshot;
    snapshot = snapshotter.take(critter);
    if (snapshot?.key !== before?.key) flags |= FLAG.getterHasEffects;
  }
  if (snapshot === undefined) {
    flags |= reads ? FLAG.unreadableState : 0;
    return -1;
  }
  current = snapshot;
  if (!numbers.has(snapshot.key)) {
    numbers.set(snapshot.key, snapshots.push(snapshot) - 1);
    looks.push([color, text]);
  }
  return numbers.get(snapshot.key) as number;
}

function step(from: number, into: number, argument: number, fraction: number): number {
  goTo(from);
  const streamed = environment.drawCount();
  bitsRead = 0;
  flags &= ~(FLAG.wanted | FLAG.uncontrolledRandom);
  chosen = fraction;
  let answer;
  let state = -1;
  try {
    answer = act(from === UNBORN, argument);
    state = shown(from, answer < 0 ? INTO.nowhere : into, argument);
  } catch (thrown) {
    environment.explain(thrown);
    answer = -2;
  }
  chosen = NO_DRAW;
  if (environment.drawCount() > streamed) flags |= FLAG.uncontrolledRandom;
  if (state < 0) snapshotter.noteStatics();
  if (snapshotter.sharedChanged) flags |= FLAG.shared;
  return (state + 1) * STATE_UNIT + ((bitsRead << READ_SHIFT) | flags | (answer + 4));
}

export function ask(command: number, a: number, b: number, c: number, d: number): number {
  if (command === COMMAND.step) return step(a, b, c, d);
  if (command === COMMAND.end) return snapshotter.missedState() ? FLAG.unsound : 0;
  [birthBits, uncalled, replays] = [a, b, c === 1];
  return begin();
}
