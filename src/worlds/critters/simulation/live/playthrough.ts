import { Stream, subSeed } from "../../../../chance";
import { BIRTH, COLOR, MOVE, TEXT } from "../../../../species/api/methods";
import { viewIn } from "../../engine/edition";
import { scatter } from "../../engine/placement";
import { type Behavior, Simulator } from "../../engine/simulator";
import { frontOf, OTHER } from "../../engine/view";
import { entrantOf, entrantSeed, referenceBehaviorOf } from "../../model/match";
import { CallQueue } from "./call-queue";
import type { LiveHosts } from "./live-hosts";
import type { NextRound } from "./next-round";
import { ReferenceLooks } from "./reference-looks";
import type { Birth, Problem, Round, Turn } from "./round";
import type { Participant, WorldSetup } from "./setup";

const SIDES_SEEN = [undefined, 0, 1, 2, 3];

/**
 * Plays a world from its seed in the reference engine, asking the hosts for students' moves.
 *
 * A turn changes only the critter's own square and the one ahead. So turns are deferred, and their
 * calls queued, until a student's critter could see a square that one of them might change.
 * Given `nextRound`, the host plays each round first instead, and the engine checks its answers.
 */
export class Playthrough {
  readonly world: Simulator;

  private readonly critters: number;
  private readonly calls: CallQueue;
  private readonly looks: ReferenceLooks;
  private readonly deferred: number[] = [];
  /** By square, the latest batch that might change it. */
  private readonly changedIn: Float64Array;
  /** By species, the latest batch in which one of it might be born. */
  private readonly bornIn: number[];
  private batch = 1;
  private started = false;
  private turns: Turn[] = [];
  private births: Birth[] = [];
  private problem?: Problem;

  constructor(
    hosts: LiveHosts,
    private readonly setup: WorldSetup,
    private readonly nextRound?: NextRound,
  ) {
    const { players, each, seed, width, height } = setup;
    const counts = typeof each === "number" ? players.map(() => each) : each;
    const chance = new Stream(seed);
    const placements = scatter(setup, counts, chance);
    this.critters = placements.length;
    this.calls = new CallQueue(hosts, setup, this.critters);
    this.looks = new ReferenceLooks(setup.edition, new Stream(subSeed(seed, "looks")));
    this.changedIn = new Float64Array((width + 2) * (height + 2));
    this.bornIn = players.map(() => 0);
    const behaviors = players.map((player, species) => this.behaviorOf(player, species));
    const allEditions = players.map((player) => player.allEditions === true);
    this.world = new Simulator(setup, behaviors, placements, chance, allEditions);
  }

  /** The first call plays round 0, which constructs the critters. */
  async playRound(): Promise<Problem | undefined> {
    if (this.nextRound) await this.calls.playAhead(this.nextRound);
    if (this.started) await this.playTurns();
    this.started = true;
    if (this.problem?.fatal) return this.problem;
    for (let slot = 0; slot < this.critters; slot++) {
      if (!this.isStudent(slot)) continue;
      this.calls.add(this.world.speciesOf(slot), slot, COLOR);
      this.calls.add(this.world.speciesOf(slot), slot, TEXT);
    }
    await this.catchUp();
    return this.problem;
  }

  /** The round that was played last. */
  report(): Round {
    const { world, turns, births, problem } = this;
    const { colors, texts } = this.calls;
    // The fields are written out because spreading them costs more than playing the round.
    const critters = world.critters().map(({ species, x, y, heading, infectCount }, slot) => {
      const look = this.isStudent(slot) ? undefined : this.looks.of(slot);
      const color = look ? look.color : colors[slot];
      return { species, x, y, heading, infectCount, color, text: look ? look.text : texts[slot] };
    });
    return { round: world.round, turns, births, critters, ...(problem && { problem }) };
  }

  private async playTurns(): Promise<void> {
    const { world } = this;
    [this.turns, this.births, this.problem] = [[], [], undefined];
    if (this.nextRound) return world.playRound();
    for (const slot of world.beginRound()) {
      if (world.mayMove(slot) && this.isStudent(slot) && this.mustWait(slot)) {
        if (!(await this.catchUp())) return;
      }
      if (!world.mayMove(slot)) continue;
      if (this.isStudent(slot)) {
        const view = world.viewOf(slot);
        this.calls.add(world.speciesOf(slot), slot, MOVE, view);
        if (frontOf(view) === OTHER) this.bornIn[world.speciesOf(slot)] = this.batch;
      } else if (this.deferred.length === 0) {
        world.takeTurn(slot);
        continue;
      }
      this.deferred.push(slot);
      this.changedIn[world.squareOf(slot)] = this.changedIn[world.squareOf(slot, 0)] = this.batch;
    }
    if (this.deferred.length > 0) await this.catchUp();
  }

  private isStudent(slot: number): boolean {
    return this.setup.players[this.world.speciesOf(slot)].program !== undefined;
  }

  // A constructor may change static fields, so it must run before the next of its species moves.
  private mustWait(slot: number): boolean {
    const { world, batch } = this;
    if (this.bornIn[world.speciesOf(slot)] === batch) return true;
    return SIDES_SEEN.some((side) => this.changedIn[world.squareOf(slot, side)] === batch);
  }

  /** Gets the answers and takes the deferred turns. Returns whether the world goes on. */
  private async catchUp(): Promise<boolean> {
    const { world } = this;
    const { calls } = this;
    const problem = this.nextRound ? calls.settle(world.digest) : await calls.send();
    if (problem && (problem.fatal || !this.problem)) {
      this.problem = { ...problem, round: world.round };
    }
    if (problem?.fatal) return false;
    for (const slot of this.deferred.splice(0)) if (world.mayMove(slot)) world.takeTurn(slot);
    this.batch++;
    return true;
  }

  private answerTo(species: number, slot: number, view: number): number {
    const { calls } = this;
    return this.nextRound ? calls.addMove(species, slot, view) : calls.actions[slot];
  }

  private behaviorOf({ species: kind, program }: Participant, species: number): Behavior {
    const entrant = entrantOf(kind, program !== undefined);
    const stream = new Stream(entrantSeed(this.setup.seed, species));
    const reference = referenceBehaviorOf(entrant, this.setup.edition, this.critters, stream);
    return {
      argumentLists: entrant.argumentLists,
      born: (slot, argumentList, ...ownState) => {
        this.births.push({ slot, species, argumentList, after: this.turns.length });
        if (reference === undefined) return this.calls.add(species, slot, BIRTH, argumentList);
        reference.born(slot, argumentList, ...ownState);
        this.looks.born(slot, kind, argumentList, reference);
      },
      move: (slot, view) => {
        const action = reference ? reference.move(slot, view) : this.answerTo(species, slot, view);
        if (reference) this.looks.moved(slot, view, action);
        this.turns.push({ slot, species, view: viewIn(this.setup.edition, view), action });
        return action;
      },
    };
  }
}
