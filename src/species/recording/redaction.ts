import { COLOR, type Getter, GETTERS, MOVE, type Shown } from "../api/methods";
import { branchesIn, wordsOf } from "../protocol/state-graph";
import type { Example, Recording } from "./recording";
import { loadedModel } from "./traits";

/* Takes what a hidden check expects out of a recording, and keeps the rest as it is. */

/** After its answer, an example's row has the colour and the text of each critter in turn. */
function isColumnOf(getter: Getter, column: number): boolean {
  return column > 0 && column % 2 === (getter - MOVE) % 2;
}

/** With one blank value for each colour, or for each text. */
export function withoutLook(recording: Recording, getter: Getter): Recording {
  const blank = getter === COLOR ? 0 : "";
  const blanked = ({ words, answers }: Example): Example => ({
    words,
    answers: answers.map((row) => row.map((value, at) => (isColumnOf(getter, at) ? blank : value))),
  });
  return {
    ...recording,
    looks: recording.looks.map(([color, text]) => (getter === COLOR ? [0, text] : [color, ""])),
    crowds: recording.crowds?.map(blanked),
    lives: recording.lives?.map(blanked),
  };
}

/** With the same choices, all equally likely. Where a look is left to chance, its check needs the odds. */
export function withoutOdds(recording: Recording): Recording {
  const { random } = loadedModel(recording).traits;
  if (GETTERS.some((getter) => random.has(getter))) return recording;
  const nodes = recording.nodes.map((words) =>
    wordsOf(
      branchesIn(words).map((branch) => ({
        ...branch,
        transitions: branch.transitions.map((one, _, all) => ({ ...one, chance: 1 / all.length })),
      })),
    ),
  );
  return { ...recording, nodes };
}

/** The colour or the text, if the model shows only one. */
export function constantLookOf(recording: Recording, getter: Getter): Shown | undefined {
  // Node 0 holds the births, and is no critter.
  const own = recording.looks.slice(1).map(([color, text]) => (getter === COLOR ? color : text));
  const inExamples = [recording.crowds ?? [], recording.lives ?? []]
    .flat()
    .flatMap(({ answers }) =>
      answers.flatMap((row) => row.filter((_, at) => isColumnOf(getter, at))),
    );
  const [first, second] = new Set([...own, ...inExamples]);
  return second === undefined ? (first ?? undefined) : undefined;
}
