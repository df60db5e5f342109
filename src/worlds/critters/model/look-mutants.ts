import type { Shown } from "../../../species/api/methods";
import { INFECT } from "../engine/view";
import type { Look } from "./description";
import type { Reading } from "./reading";

export interface LookMutant {
  readonly id: string;
  /** Follows "Your Giant's text ". */
  readonly words: string;
  readonly reading: Reading;
}

export const NEVER_CHANGES = "never changes. Does getMove keep track of what it depends on?";

function neverChanges(value: Shown): LookMutant {
  return {
    id: "never-changes",
    words: NEVER_CHANGES,
    reading: { look: { kind: "constant", value } },
  };
}

function scheduleMutants(look: Extract<Look, { every: number }>): LookMutant[] {
  const { every } = look;
  const late = "changes one move too late. The critter has made no moves when it is born.";
  const early = "changes one move too early. The critter has made no moves when it is born.";
  const lasting = (moves: number, id: string): LookMutant => ({
    id,
    words: `lasts ${moves} ${moves === 1 ? "move" : "moves"}, and should last ${every}.`,
    reading: { look: { ...look, every: moves } },
  });
  const uncounted = "does not count a move that infects. Every move counts.";
  return [
    { id: "pattern-starts-late", words: early, reading: { look, offset: 1 } },
    { id: "pattern-starts-late", words: late, reading: { look, offset: -1 } },
    lasting(every + 1, "pattern-too-long"),
    ...(every > 1 ? [lasting(every - 1, "pattern-too-short")] : []),
    { id: "moves-not-counted", words: uncounted, reading: { look, uncountedAction: INFECT } },
  ];
}

/** A color or a text with each of the usual mistakes, the likeliest first. */
export function lookMutants(look: Look, flag = "flag"): LookMutant[] {
  switch (look.kind) {
    case "constant":
    case "argument":
      return [];
    case "flag": {
      const swapped = { ...look, ifTrue: look.ifFalse, ifFalse: look.ifTrue };
      const ignored = `is the same whether ${flag} is true or false. Does the constructor save it in a field?`;
      return [
        {
          id: "flag-swapped",
          words: `has ${flag} the wrong way round.`,
          reading: { look: swapped },
        },
        ...[look.ifTrue, look.ifFalse].map((value) => ({
          ...neverChanges(value),
          id: "flag-ignored",
          words: ignored,
        })),
      ];
    }
    case "cycle": {
      const values = [...look.values.slice(1), look.values[0]];
      const second = { id: "pattern-starts-late", words: "starts with its second value." };
      return [
        neverChanges(look.values[0]),
        { ...second, reading: { look: { ...look, values } } },
        {
          id: "pattern-never-repeats",
          words: "goes through its values once and then sticks. It should start again.",
          reading: { look, sticks: true },
        },
        ...scheduleMutants(look),
      ];
    }
    case "oneOf":
      return look.every === Infinity ? [] : scheduleMutants(look);
    case "afterInfecting":
      return [neverChanges(look.first), neverChanges(look.then)];
  }
}
