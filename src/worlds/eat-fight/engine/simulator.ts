import { MOVE } from "../../../species/api/methods";
import { Animal, type Behavior } from "./animal";
import type { Draws } from "./draws";
import {
  CENTER,
  EAT,
  EMPTY,
  FIGHT,
  FOOD,
  FORFEIT,
  LOSE,
  MATE,
  MATE_END,
  SLEEP,
  WAKEUP,
  WIN,
} from "./numbers";
import { type Layout, ROUNDS_A_NEW_FOOD, SQUARES_A_FIRST_FOOD, type Tally } from "./rules";

/** By attack, the one that it beats. */
const BEATS = [2, 0, 1];
const ACROSS = [0, 0, 1, -1, 0];
const DOWN = [-1, 1, 0, 0, 0];

/** The rules of the world. Simulator.java is its twin, and must reach the same `digest`. */
export class Simulator {
  round = 0;
  /** A hash of every turn so far. */
  digest = 0;
  /** The living, and those that died in their sleep and are yet to be woken. */
  animals: Animal[] = [];
  readonly tallies: Tally[];
  readonly food: Uint8Array;

  private readonly occupants: (Animal | undefined)[];
  /** By square, the round in which a critter last left it. Its food shows only after the redraw. */
  private readonly leftIn: Int32Array;
  private births = 0;
  private population = 0;

  /** The world is empty until `populate` is called. */
  constructor(
    readonly layout: Layout,
    private readonly behaviors: readonly Behavior[],
    private readonly draws: Draws,
  ) {
    const squares = layout.width * layout.height;
    this.tallies = behaviors.map(() => ({ alive: 0, kills: 0, food: 0 }));
    this.food = new Uint8Array(squares);
    this.occupants = Array<Animal | undefined>(squares).fill(undefined);
    this.leftIn = new Int32Array(squares);
  }

  /** Scatters the first food, and so many critters of each species. They must fit. */
  populate(counts: readonly number[]): void {
    const { food, draws } = this;
    for (let left = Math.floor(food.length / SQUARES_A_FIRST_FOOD); left > 0; left--)
      food[draws.below(food.length)] = 1;
    counts.forEach((count, species) => {
      for (let made = 0; made < count; made++) this.add(species, this.freeSquare());
    });
    this.redraw();
  }

  add(species: number, square: number): void {
    const animal = new Animal(this.births++, species, square);
    this.occupants[square] = animal;
    this.animals.push(animal);
    this.tallies[species].alive++;
    this.population++;
    const behavior = this.behaviors[species];
    behavior.born(animal, this.draws.below(behavior.argumentLists));
  }

  redraw(): void {
    for (const animal of this.animals) {
      if (!animal.alive) continue;
      animal.text = this.behaviors[animal.species].textOf(animal);
      this.behaviors[animal.species].show(animal);
    }
  }

  playRound(): void {
    this.round++;
    const order = this.animals.filter((animal) => animal.alive);
    this.draws.shuffle(order);
    for (const animal of order) if (animal.alive) this.playTurn(animal);
    this.runTimers();
    if (this.round % ROUNDS_A_NEW_FOOD === 0 && this.hasRoom) this.food[this.freeSquare()] = 1;
    this.redraw();
  }

  private get hasRoom(): boolean {
    return this.population < this.food.length;
  }

  private freeSquare(): number {
    return this.draws.freeSquare(this.food.length, (square) => !this.occupants[square]);
  }

  /** All edges wrap. */
  private squareFrom(square: number, across: number, down: number): number {
    const { width, height } = this.layout;
    const x = (square % width) + across;
    const y = ((square / width) | 0) + down;
    return (
      (y < 0 ? height - 1 : y === height ? 0 : y) * width +
      (x < 0 ? width - 1 : x === width ? 0 : x)
    );
  }

  private act(animal: Animal, method: Parameters<Behavior["act"]>[1], opponent?: string): number {
    return Math.max(-1, this.behaviors[animal.species].act(animal, method, opponent));
  }

  private playTurn(animal: Animal): void {
    for (let side = 0; side <= CENTER; side++) {
      const square = this.squareFrom(animal.square, ACROSS[side], DOWN[side]);
      const showsFood = this.food[square] === 1 && this.leftIn[square] !== this.round;
      animal.neighbors[side] = this.occupants[square]?.text ?? (showsFood ? FOOD : EMPTY);
    }
    if (animal.sleep > 0 || animal.mating > 0) return;
    const answer = this.act(animal, MOVE);
    const move = answer < 0 ? CENTER : answer;
    const target = this.squareFrom(animal.square, ACROSS[move], DOWN[move]);
    const other = this.occupants[target];
    if (other === undefined) {
      this.leave(animal, target);
      this.occupants[target] = animal;
    } else if (other.species !== animal.species) this.fight(animal, other);
    else if (other !== animal && !animal.partner && !other.partner) this.beginMating(animal, other);
    if (animal.alive && this.food[animal.square] === 1 && this.act(animal, EAT) === 1)
      this.feed(animal);
    const turn = animal.id * 7 + animal.square * 3 + animal.sleep + this.population;
    this.digest = (Math.imul(this.digest, 31) + turn) | 0;
  }

  private leave(animal: Animal, target: number): void {
    this.occupants[animal.square] = undefined;
    this.leftIn[animal.square] = this.round;
    animal.square = target;
  }

  private beginMating(mover: Animal, other: Animal): void {
    [mover.partner, other.partner] = [other, mover];
    mover.mating = other.mating = this.layout.rules.mating.rounds;
    this.act(mover, MATE);
    this.act(other, MATE);
  }

  private fight(attacker: Animal, defender: Animal): void {
    this.leave(attacker, defender.square);
    const attack = this.act(attacker, FIGHT, this.behaviors[defender.species].textOf(defender));
    const defence = this.act(defender, FIGHT, this.behaviors[attacker.species].textOf(attacker));
    const wins = defender.sleep > 0 || defender.mating > 0 || this.attackerWins(attack, defence);
    const [winner, loser] = wins ? [attacker, defender] : [defender, attacker];
    this.act(winner, WIN);
    this.act(loser, LOSE);
    if (loser.mating > 0 && loser.partner) {
      loser.mating = loser.partner.mating = 0;
      this.act(loser.partner, MATE_END);
    }
    loser.alive = false;
    this.occupants[winner.square] = winner;
    this.population--;
    this.tallies[loser.species].alive--;
    this.tallies[winner.species].kills++;
  }

  private attackerWins(attack: number, defence: number): boolean {
    if (attack === defence) return this.draws.attackerWinsTie();
    return defence === FORFEIT || BEATS[attack] === defence;
  }

  private feed(animal: Animal): void {
    const { afterMeals, least, most } = this.layout.rules.sleep;
    this.food[animal.square] = 0;
    this.tallies[animal.species].food++;
    if (++animal.meals % afterMeals !== 0) return;
    animal.sleep = this.draws.sleepRounds(least, most);
    this.act(animal, SLEEP);
  }

  private runTimers(): void {
    // A baby that joins the list during this loop has no timer yet.
    for (const animal of this.animals) {
      if (animal.sleep > 0 && --animal.sleep === 0) this.act(animal, WAKEUP);
      const { partner } = animal;
      if (animal.mating > 0 && --animal.mating === 0 && partner?.mating === 0)
        this.endMating(partner, animal);
    }
    this.animals = this.animals.filter((animal) => animal.alive || animal.sleep > 0);
  }

  private endMating(first: Animal, second: Animal): void {
    const near = new Set<number>();
    for (const { square } of [first, second]) {
      for (let place = 0; place < 9; place++)
        near.add(this.squareFrom(square, (place % 3) - 1, Math.floor(place / 3) - 1));
    }
    const free = [...near].filter((square) => !this.occupants[square]);
    if (this.hasRoom)
      this.add(first.species, free.length > 0 ? this.draws.squareAmong(free) : this.freeSquare());
    this.act(first, MATE_END);
    this.act(second, MATE_END);
  }
}
