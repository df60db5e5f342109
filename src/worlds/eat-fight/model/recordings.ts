import { type ActionMethod, MOVE } from "../../../species/api/methods";
import { NO_PARAMETERS } from "../../../species/api/signature";
import {
  branchesIn,
  callIn,
  inputOf,
  METHOD_MASK,
  wordsOf,
} from "../../../species/protocol/state-graph";
import { type Recording, RECORDING_VERSION } from "../../../species/recording/recording";
import type { Branch } from "../../../verification/state-graph";
import { CENTER, EAT, FIGHT, MATE, MATE_END, ROAR, SLEEP, WAKEUP, WIN } from "../engine/numbers";
import { callingIn, settingsFrom } from "../family/view";

/** The opponents where no model says which matter. */
export const USUAL_OPPONENTS = ["S", "%", "^", ">", "V", "<", "4", "Q"];

function certain(method: ActionMethod, answer: number, next: number): Branch {
  return {
    mask: METHOD_MASK,
    input: inputOf(method, 0),
    transitions: [{ answer, next, chance: 1 }],
  };
}

export const STONE_RECORDING: Recording = {
  recordingVersion: RECORDING_VERSION,
  signature: { parameters: [...NO_PARAMETERS.parameters], argumentLists: [[]] },
  settings: settingsFrom({ opponents: USUAL_OPPONENTS, hasCallbacks: false, mayStay: true }),
  nodes: [
    [{ ...certain(MOVE, 0, 1), mask: 255 }],
    [certain(MOVE, CENTER, 1), certain(EAT, 0, 1), certain(FIGHT, ROAR, 1)],
  ].map(wordsOf),
  looks: [
    [0, ""],
    [0x808080, "S"],
  ],
};

function withNodes(
  recording: Recording,
  change: (branches: Branch[], state: number) => Branch[],
): Recording {
  const nodes = recording.nodes.map((words, state) =>
    state === 0 ? words : wordsOf(change(branchesIn(words), state)),
  );
  return { ...recording, nodes };
}

/** A model that was recorded without callbacks has none, so each leaves it as it is. */
export function withCallbacks(recording: Recording): Recording {
  if (callingIn(recording.settings).hasCallbacks) return recording;
  const callbacks = [WIN, SLEEP, WAKEUP, MATE, MATE_END] as const;
  return withNodes(recording, (branches, state) => [
    ...branches,
    ...callbacks.map((method) => certain(method, 0, state)),
  ]);
}

/** `replacements` gives, by direction, the one that the species takes in its place. */
export function withDirections(recording: Recording, replacements: readonly number[]): Recording {
  return withNodes(recording, (branches) =>
    branches.map((branch) =>
      callIn(branch.input).method === MOVE
        ? {
            ...branch,
            transitions: branch.transitions.map((one) => ({
              ...one,
              answer: replacements[one.answer],
            })),
          }
        : branch,
    ),
  );
}

/** Where a state fights all opponents alike, one branch stands for them all. The checks then do far less. */
export function withFightsMerged(recording: Recording): Recording {
  return withNodes(recording, (branches) => {
    const fights = branches.filter(({ input }) => callIn(input).method === FIGHT);
    const outcomes = new Set(fights.map(({ transitions }) => JSON.stringify(transitions)));
    if (outcomes.size !== 1) return branches;
    const merged = { ...fights[0], mask: METHOD_MASK, input: inputOf(FIGHT, 0) };
    return [...branches.filter((branch) => !fights.includes(branch)), merged];
  });
}
