import type { Chance } from "../../../chance";
import type { Edition } from "./edition";
import type { Layout, Placement } from "./placement";
import {
  EMPTY,
  EXTRAS_SHIFT,
  forAllEditions,
  HEADING_SHIFT,
  headingAfter,
  headingOf,
  HOP,
  INFECT,
  MOST_EXTRAS,
  neighborAt,
  OTHER,
  SAME,
  WALL,
} from "./view";

/**
 * How the critters of one species act. The population never changes, so a critter is known by its
 * slot, which a newborn takes over from its victim.
 */
export interface Behavior {
  /** How many lists of arguments its constructor is called with. Each birth draws one. */
  readonly argumentLists: number;
  born(slot: number, argumentList: number, heading: number, infectCount: number): void;
  /** An action. Anything else does nothing. */
  move(slot: number, view: number): number;
  /** Asks for its colour and text, as the display does. */
  show?(slot: number): void;
}

/** A square holds WALL, EMPTY, or this plus the species of its critter. */
const CRITTER = 2;
const LAST_ORDER_GROUP = 10;

function groupOf(infectCount: number): number {
  return Math.min(infectCount, LAST_ORDER_GROUP);
}

/** For each content of a square, the neighbor that a critter of this species sees there. */
function sightOf(species: number, kinds: number): Uint8Array {
  const sight = new Uint8Array(CRITTER + kinds).fill(OTHER);
  sight[WALL] = WALL;
  sight[EMPTY] = EMPTY;
  sight[CRITTER + species] = SAME;
  return sight;
}

/**
 * The reference simulator. Simulator.java follows it draw for draw: change the two together.
 *
 * What a critter sees and does defeats branch prediction, and one misprediction costs as much as the
 * rest of a turn. So a turn is made of look-ups and arithmetic, with few branches.
 */
export class Simulator {
  /** The number of rounds begun. */
  round = 0;
  /** A hash of every view and action so far. Two engines with one history have one digest. */
  digest = 0;

  private readonly edition: Edition;
  private readonly seesInfectCount: boolean;
  private readonly stride: number;
  /** What each square holds. A border of walls saves every test for the edge. */
  private readonly grid: Int32Array;
  /** The slot of each square's critter. It means nothing where there is none. */
  private readonly occupant: Int32Array;
  private readonly sights: readonly Uint8Array[];
  private readonly ahead: Int32Array;
  private readonly square: Int32Array;
  private readonly heading: Uint8Array;
  private readonly species: Int32Array;
  private readonly infects: Int32Array;
  private readonly bornIn: Int32Array;
  private readonly hoppedIn: Int32Array;
  /** By species, the last round in which one of its critters was infected. */
  private readonly lostIn: Int32Array;
  private readonly shuffled: Int32Array;
  private readonly sorted: Int32Array;
  private readonly groupStarts = new Int32Array(LAST_ORDER_GROUP + 1);
  /** How many critters have each infect count. The last group takes all higher counts too. */
  private readonly groupSizes = new Int32Array(LAST_ORDER_GROUP + 1);

  constructor(
    { edition, width, height }: Layout,
    private readonly behaviors: readonly Behavior[],
    placements: readonly Placement[],
    private readonly chance: Chance,
    /** By species: whether its views answer the methods of every edition. */
    private readonly allEditions: readonly boolean[] = behaviors.map(() => false),
  ) {
    const count = placements.length;
    this.edition = edition;
    this.seesInfectCount = edition.extras.hasInfectCount;
    this.stride = width + 2;
    this.grid = new Int32Array(this.stride * (height + 2)).fill(WALL);
    for (let y = 1; y <= height; y++) {
      this.grid.fill(EMPTY, y * this.stride + 1, y * this.stride + 1 + width);
    }
    this.occupant = new Int32Array(this.grid.length);
    this.sights = behaviors.map((_, species) => sightOf(species, behaviors.length));
    this.ahead = Int32Array.of(-this.stride, 1, this.stride, -1);
    this.square = new Int32Array(count);
    this.heading = new Uint8Array(count);
    this.species = new Int32Array(count);
    this.infects = new Int32Array(count);
    this.bornIn = new Int32Array(count);
    this.hoppedIn = new Int32Array(count);
    this.lostIn = new Int32Array(behaviors.length);
    this.shuffled = new Int32Array(count);
    this.sorted = new Int32Array(count);
    this.groupSizes[0] = count;
    placements.forEach(({ species, x, y, heading }, slot) => {
      this.square[slot] = (y + 1) * this.stride + x + 1;
      this.occupant[this.square[slot]] = slot;
      this.heading[slot] = heading;
      this.shuffled[slot] = slot;
      this.create(slot, species);
    });
    this.show();
  }

  /** Plays one round. A recorded game passes its own order of slots. */
  playRound(order: ArrayLike<number> = this.turnOrder()): void {
    this.round++;
    for (let turn = 0; turn < order.length; turn++) {
      if (this.mayMove(order[turn])) this.takeTurn(order[turn]);
    }
    this.show();
  }

  /**
   * Begins a round and gives its order, for a caller that must wait for answers. That caller gives
   * a turn to each slot that `mayMove`, and asks for colours and texts itself.
   */
  beginRound(): Int32Array {
    this.round++;
    return this.turnOrder();
  }

  /** A slot that was infected in this round holds a newborn, who waits for the next. */
  mayMove(slot: number): boolean {
    return this.bornIn[slot] !== this.round;
  }

  speciesOf(slot: number): number {
    return this.species[slot];
  }

  /** A number for the critter's own square or, given a side, for the square on that side. */
  squareOf(slot: number, side?: number): number {
    const step = side === undefined ? 0 : this.ahead[(this.heading[slot] + side) & 3];
    return this.square[slot] + step;
  }

  /** Every critter, by slot. */
  critters(): (Placement & { infectCount: number })[] {
    return Array.from(this.square, (square, slot) => ({
      species: this.species[slot],
      x: (square % this.stride) - 1,
      y: Math.floor(square / this.stride) - 1,
      heading: this.heading[slot],
      infectCount: this.infects[slot],
    }));
  }

  population(): number[] {
    const counts = this.behaviors.map(() => 0);
    for (const species of this.species) counts[species]++;
    return counts;
  }

  /** By species: the round in which it died out, or else the rounds so far. */
  lasted(): number[] {
    return this.population().map((count, species) =>
      count > 0 ? this.round : this.lostIn[species],
    );
  }

  // The order is fixed before anyone moves, so an infection takes effect on it only next round.
  private turnOrder(): Int32Array {
    const { shuffled, sorted, infects, chance, groupStarts, groupSizes } = this;
    for (let last = shuffled.length - 1; last > 0; last--) {
      const drawn = chance.below(last + 1);
      const slot = shuffled[drawn];
      shuffled[drawn] = shuffled[last];
      shuffled[last] = slot;
    }
    if (!this.edition.orderByInfectCount) return shuffled;

    // A counting sort is stable, so each group stays shuffled.
    for (let group = 0, start = 0; group <= LAST_ORDER_GROUP; start += groupSizes[group++]) {
      groupStarts[group] = start;
    }
    for (let turn = 0; turn < shuffled.length; turn++) {
      const slot = shuffled[turn];
      sorted[groupStarts[groupOf(infects[slot])]++] = slot;
    }
    return sorted;
  }

  takeTurn(slot: number): void {
    const view = this.viewOf(slot);
    const species = this.species[slot];
    const action = this.behaviors[species].move(slot, view);
    this.digest = (Math.imul(this.digest ^ view, 0x01000193) + slot * 8 + action) | 0;
    const { grid, square, hoppedIn } = this;
    const from = square[slot];
    const heading = headingOf(view);
    const step = this.ahead[heading];
    const front = view & 3;
    if (+(action === INFECT) & +(front === OTHER)) {
      this.infect(slot, this.occupant[from + step]);
      return;
    }
    const hops = +(action === HOP) & +(front === EMPTY);
    const to = from + (step & -hops);
    grid[from] = EMPTY;
    grid[to] = CRITTER + species;
    this.occupant[to] = slot;
    square[slot] = to;
    hoppedIn[slot] += (this.round - hoppedIn[slot]) & -hops;
    this.heading[slot] = headingAfter(heading, action);
  }

  private infect(attacker: number, victim: number): void {
    const { round, edition } = this;
    const sheltered = this.bornIn[victim] === round || this.hoppedIn[victim] === round;
    if (edition.safeAfterHopOrBirth && sheltered) return;
    const certain = edition.infectPercent === 100 || this.hoppedIn[attacker] === round - 1;
    if (!certain && this.chance.below(100) >= edition.infectPercent) return;
    this.groupSizes[groupOf(this.infects[attacker])]--;
    this.infects[attacker] = Math.min(this.infects[attacker] + 1, MOST_EXTRAS);
    this.groupSizes[groupOf(this.infects[attacker])]++;
    this.lostIn[this.species[victim]] = round;
    this.create(victim, this.species[attacker]);
  }

  private create(slot: number, species: number): void {
    const behavior = this.behaviors[species];
    this.species[slot] = species;
    this.grid[this.square[slot]] = CRITTER + species;
    this.bornIn[slot] = this.round;
    this.hoppedIn[slot] = -1;
    const argumentList = behavior.argumentLists > 1 ? this.chance.below(behavior.argumentLists) : 0;
    behavior.born(slot, argumentList, this.heading[slot], this.infects[slot]);
  }

  viewOf(slot: number): number {
    const { grid, stride } = this;
    const square = this.square[slot];
    const heading = this.heading[slot];
    const sight = this.sights[this.species[slot]];
    const fromNorth =
      sight[grid[square - stride]] |
      (sight[grid[square + 1]] << 2) |
      (sight[grid[square + stride]] << 4) |
      (sight[grid[square - 1]] << 6);
    const neighbors = ((fromNorth | (fromNorth << 8)) >> (2 * heading)) & 255;
    const view = neighbors | (heading << HEADING_SHIFT);
    if (this.allEditions[this.species[slot]]) {
      const headings = this.extrasAround(slot, neighbors, false);
      return forAllEditions(view | (headings << EXTRAS_SHIFT), this.infects[slot]);
    }
    const extras = this.seesInfectCount
      ? this.infects[slot]
      : this.extrasAround(slot, neighbors, this.edition.extras.hasThreats);
    return view | (extras << EXTRAS_SHIFT);
  }

  /** The extras of the editions that tell which way the neighbors face. */
  private extrasAround(slot: number, neighbors: number, asThreats: boolean): number {
    let threats = 0;
    let headings = 0;
    for (let side = 0; side < 4; side++) {
      const neighbor = neighborAt(neighbors, side);
      if (neighbor < SAME) continue;
      const theirs = this.heading[this.occupant[this.squareOf(slot, side)]];
      const facesIt = theirs === ((this.heading[slot] + side + 2) & 3);
      if (neighbor === OTHER && facesIt) threats |= 1 << side;
      headings |= theirs << (2 * side);
    }
    return asThreats ? threats : headings;
  }

  private show(): void {
    if (this.behaviors.every((behavior) => behavior.show === undefined)) return;
    for (let slot = 0; slot < this.species.length; slot++) {
      this.behaviors[this.species[slot]].show?.(slot);
    }
  }
}
