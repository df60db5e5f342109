import type { GuestApi, Reads } from "../../../../species/drivers/script/guest-api";
import * as api from "../../api/critter";
import { Action, type Critter, Direction, Neighbor } from "../../api/critter";
import { OTHER_EDITION } from "../../engine/other-edition";

/* Runs inside QuickJS, and may import only the files of `GUESTS`. The numbers are those of view.ts. */

const NEIGHBORS = [Neighbor.WALL, Neighbor.EMPTY, Neighbor.SAME, Neighbor.OTHER];
const HEADINGS = [Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST];
const [INFECT_COUNT, THREAT, NEIGHBOR_DIRECTION] = ["infect-count", "threat", "neighbor-direction"];

let edition = INFECT_COUNT;
let reads: Reads | undefined;

function extras(bits: number, of: string, method: string): number {
  // A view for all editions is negative.
  if (bits < 0) return of === INFECT_COUNT ? (bits >> 18) & 8191 : bits >> 10;
  if (edition !== of) throw new TypeError(`${OTHER_EDITION} ${method}()`);
  return bits >> 10;
}

// prettier-ignore
class View {
  readonly #bits: number;

  constructor(bits: number) { this.#bits = bits; }

  getFront(): Neighbor { return NEIGHBORS[this.#bits & 3]; }
  getRight(): Neighbor { return NEIGHBORS[(this.#bits >> 2) & 3]; }
  getBack(): Neighbor { return NEIGHBORS[(this.#bits >> 4) & 3]; }
  getLeft(): Neighbor { return NEIGHBORS[(this.#bits >> 6) & 3]; }
  getDirection(): Direction { return HEADINGS[(this.#bits >> 8) & 3]; }
  getInfectCount(): number { return extras(this.#bits, INFECT_COUNT, "getInfectCount"); }
  frontThreat(): boolean { return this.#threat(0, "frontThreat"); }
  rightThreat(): boolean { return this.#threat(1, "rightThreat"); }
  backThreat(): boolean { return this.#threat(2, "backThreat"); }
  leftThreat(): boolean { return this.#threat(3, "leftThreat"); }
  getFrontDirection(): Direction { return this.#heading(0, "getFrontDirection"); }
  getRightDirection(): Direction { return this.#heading(1, "getRightDirection"); }
  getBackDirection(): Direction { return this.#heading(2, "getBackDirection"); }
  getLeftDirection(): Direction { return this.#heading(3, "getLeftDirection"); }

  #threat(side: number, method: string): boolean {
    const bits = this.#bits;
    if (bits >= 0) return ((extras(bits, THREAT, method) >> side) & 1) === 1;
    const facesIt = ((bits >> (10 + 2 * side)) & 3) === (((bits >> 8) + side + 2) & 3);
    return facesIt && NEIGHBORS[(bits >> (2 * side)) & 3] === Neighbor.OTHER;
  }

  #heading(side: number, method: string): Direction {
    return HEADINGS[(extras(this.#bits, NEIGHBOR_DIRECTION, method) >> (2 * side)) & 3];
  }
}

/** The bits of a view that each method reads. */
// prettier-ignore
const MASKS = {
  getFront: 3, getRight: 3 << 2, getBack: 3 << 4, getLeft: 3 << 6,
  getDirection: 3 << 8, getInfectCount: 255 << 10,
  frontThreat: 1 << 10, rightThreat: 1 << 11, backThreat: 1 << 12, leftThreat: 1 << 13,
  getFrontDirection: 3 << 10, getRightDirection: 3 << 12,
  getBackDirection: 3 << 14, getLeftDirection: 3 << 16,
};

class WatchedView extends View {}
for (const [method, mask] of Object.entries(MASKS)) {
  const read = Reflect.get(View.prototype, method) as (this: View) => unknown;
  Reflect.set(WatchedView.prototype, method, function (this: View): unknown {
    reads?.note(this, mask);
    return read.call(this);
  });
}

for (const constants of [Action, Neighbor, Direction]) Object.freeze(constants);

export const CRITTER_API: GuestApi = {
  exports: api,
  answers: [[], [Action.HOP, Action.LEFT, Action.RIGHT, Action.INFECT]],
  answerTypes: ["", "an Action"],
  Watched: WatchedView,
  configure: ([name]) => void (edition = name),
  act(critter, _method, view, given) {
    reads = given;
    return (critter as Critter).getMove(
      given ? given.begin(new WatchedView(view)) : new View(view),
    );
  },
};
