import type { SourceFile } from "../../../source/file";
import type { Round } from "../simulation/live/round";
import type { WorldSetup } from "../simulation/live/setup";
import { type Frame, isWrong, NOBODY } from "./frame";
import { type MoveFollower, moveFollowerOf } from "./move-follower";
import { noticeOf } from "../../../species/watch/notice";

const LONGEST_TEXT = 24;

/** A square has no room for more, and long texts would multiply the size of every frame. */
function shortened(text: string): string {
  return text.length > LONGEST_TEXT ? `${[...text].slice(0, LONGEST_TEXT / 2).join("")}…` : text;
}

/** Turns a world's rounds into frames, and judges students' moves. It must see every round. */
export class FrameBuilder {
  private models?: readonly (MoveFollower | undefined)[];

  /** `files` are for showing the line of a crash. */
  constructor(
    private readonly setup: WorldSetup,
    private readonly files: readonly SourceFile[] = [],
  ) {}

  frameOf({ round, turns, births, critters, problem }: Round): Frame {
    const models = (this.models ??= this.setup.players.map(
      ({ species, program }) =>
        program && moveFollowerOf(species, this.setup.edition, critters.length),
    ));
    const [mover, view, action, allowed] = [NOBODY, 0, 0, 0].map((blank) =>
      critters.map(() => blank),
    );
    let wrong: number | undefined;
    for (const turn of turns) {
      const { slot } = turn;
      mover[slot] = turn.species;
      view[slot] = turn.view;
      action[slot] = turn.action;
      allowed[slot] = models[turn.species]?.next(slot, turn.view, turn.action) ?? 0;
      if (isWrong(allowed[slot], turn.action)) wrong ??= slot;
    }
    // A newborn has no turn until the next round, so births can be taken after all the turns.
    for (const { slot, species, argumentList } of births) models[species]?.born(slot, argumentList);
    return {
      round,
      species: critters.map(({ species }) => species),
      square: critters.map(({ x, y }) => y * this.setup.width + x),
      heading: critters.map(({ heading }) => heading),
      color: critters.map(({ color }) => color),
      text: critters.map(({ text }) => shortened(text)),
      mover,
      view,
      action,
      allowed,
      born: round === 0 ? [] : births.map(({ slot }) => slot),
      wrong,
      crash: problem && {
        ...noticeOf(problem, this.files),
        slot: problem.slot,
        species: problem.species,
        fatal: problem.fatal,
      },
    };
  }
}
