import { MOVE } from "../../../../species/api/methods";
import type { GuestApi, Reads } from "../../../../species/drivers/script/guest-api";
import * as api from "../../api/critter";
import { Attack, type Critter, Direction } from "../../api/critter";
import { SENSES, type Senses, sensesOf } from "../../api/senses";
import {
  CALLBACKS,
  CENTER,
  EAT,
  EMPTY,
  FIGHT,
  FOOD,
  LOSE,
  SLEEP,
  WAKEUP,
  WIN,
} from "../../engine/numbers";
import { ASLEEP, canCome, dueBefore, lifeAfter } from "../../family/life";
import {
  type Calling,
  callingIn,
  HEIGHT,
  IN_WORLD,
  NEIGHBOR_MASKS,
  OPPONENT,
  OWN_TEXT,
  partOf,
  WIDTH,
  X_MASK,
  XS,
  Y_MASK,
  YS,
} from "../../family/view";

/* Runs inside QuickJS, and may import only the files of `GUESTS`. */

/** What a world tells a critter before a call, as JSON. */
export type Told = Pick<Senses, "x" | "y" | "width" | "height" | "neighbors"> & {
  opponent?: string;
};

/** A property of the critter, so that exploring takes it for part of the state. No field can have this name. */
const LIFE = "life so far";

const { parse } = JSON;
let calling: Calling;
let opponentInWorld = "";

/** A scenario's view, as the getters read it. View.java is its twin. */
class View implements Senses {
  width = WIDTH;
  height = HEIGHT;
  alive = true;
  private sides?: string[];
  private readonly set: { x?: number; y?: number } = {};
  private isAskingText = false;

  constructor(
    private readonly critter: Critter,
    private readonly bits: number,
    public awake: boolean,
    private readonly reads?: Reads,
  ) {}

  get x(): number {
    return this.set.x ?? XS[this.read(X_MASK)];
  }

  set x(x: number) {
    this.set.x = x;
  }

  get y(): number {
    return this.set.y ?? YS[this.read(Y_MASK)];
  }

  set y(y: number) {
    this.set.y = y;
  }

  /** Each side is worked out only when it is read. */
  get neighbors(): string[] {
    return (this.sides ??= new Proxy<string[]>([], {
      get: (set, side) => set[Number(side)] ?? this.neighborAt(Number(side)),
    }));
  }

  read(mask: number): number {
    this.reads?.note(this, mask);
    return partOf(this.bits, mask);
  }

  private neighborAt(side: number): string {
    const kind = side === CENTER ? OWN_TEXT : this.read(NEIGHBOR_MASKS[side]);
    if (kind < OWN_TEXT) return kind === 0 ? EMPTY : FOOD;
    const own = this.ownText();
    return kind === OWN_TEXT ? own : calling.opponents[calling.opponents[1] === own ? 2 : 1];
  }

  /** Its `toString` may itself ask for a neighbor. */
  private ownText(): string {
    if (this.isAskingText) return EMPTY;
    this.isAskingText = true;
    try {
      return this.critter.toString();
    } finally {
      this.isAskingText = false;
    }
  }
}

function call(critter: Critter, method: number, opponent: string): unknown {
  if (method === MOVE) {
    const move: Direction | null = critter.getMove();
    return move === null && calling.mayStay ? Direction.CENTER : move;
  }
  if (method === EAT) return critter.eat();
  if (method === FIGHT) return critter.fight(opponent);
  if (method === SLEEP || method === WAKEUP) sensesOf(critter).awake = method === WAKEUP;
  // A student's field may hide a callback, as in `private sleep = 0`.
  const callback: unknown = Reflect.get(critter, CALLBACKS[method - WIN]);
  if (typeof callback === "function") callback.call(critter);
  if (method === LOSE) sensesOf(critter).alive = false;
  return undefined;
}

function callDue(critter: Critter, callback: number): void {
  try {
    call(critter, callback, "");
  } catch {
    // This is no fault of the method that comes next. It is charged where the callback is a step of its own.
  }
}

function callInScenario(critter: Critter, method: number, bits: number, reads?: Reads): unknown {
  let life = (Reflect.get(critter, LIFE) as { bits: number } | undefined)?.bits ?? 0;
  const view = new View(critter, bits, (life & ASLEEP) === 0, reads);
  SENSES.set(critter, reads ? reads.begin(view) : view);
  const opponent = method === FIGHT ? calling.opponents[view.read(OPPONENT)] : "";
  if (!calling.hasCallbacks) return call(critter, method, opponent);
  if (!canCome(life, method)) return undefined;
  for (let due; (due = dueBefore(life, method)) !== undefined;) {
    callDue(critter, due);
    life = lifeAfter(life, due, undefined);
  }
  const answer = call(critter, method, opponent);
  Reflect.set(critter, LIFE, { bits: lifeAfter(life, method, answer) });
  return answer;
}

for (const constants of [Attack, Direction]) Object.freeze(constants);

export const EAT_FIGHT_API: GuestApi = {
  exports: api,
  answers: [
    [],
    Object.values(Direction),
    [],
    [],
    [false, true],
    Object.values(Attack),
    ...CALLBACKS.map(() => []),
  ],
  answerTypes: ["", "a Direction", "", "", "true or false", "an Attack"],
  Watched: View,
  configure: (settings) => void (calling = callingIn(settings)),
  born: (critter) => void Object.assign(sensesOf(critter), { width: WIDTH, height: HEIGHT }),
  act: (critter, method, view, reads) =>
    view === IN_WORLD
      ? call(critter as Critter, method, opponentInWorld)
      : callInScenario(critter as Critter, method, view, reads),
  tell(critter, message) {
    const { opponent = "", ...senses } = parse(message) as Told;
    opponentInWorld = opponent;
    Object.assign(sensesOf(critter), senses);
  },
};
