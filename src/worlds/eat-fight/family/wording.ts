import { MOVE } from "../../../species/api/methods";
import { shownInWords } from "../../../species/api/values";
import type { Call, Circumstance, Column, Wording } from "../../../species/family";
import { DIRECTIONS, EAT, EMPTY, FIGHT, FOOD } from "../engine/numbers";
import {
  NEIGHBOR_MASKS,
  OPPONENT,
  OTHER_OPPONENT,
  OTHER_PLACE,
  partOf,
  X_MASK,
  XS,
  Y_MASK,
  YS,
} from "./view";

const NEIGHBORS = [shownInWords(EMPTY), shownInWords(FOOD), "its own text", "another text"];

function coordinate(
  head: string,
  mask: number,
  values: readonly number[],
): Column & { mask: number } {
  return {
    head,
    mask,
    cellOf: ({ view }) => (view & OTHER_PLACE ? "" : `${values[partOf(view, mask)]}`),
  };
}

const COLUMNS: readonly (Column & { mask: number })[] = [
  ...NEIGHBOR_MASKS.map((mask, side) => ({
    head: DIRECTIONS[side].toLowerCase(),
    mask,
    cellOf: ({ view }: Call) => NEIGHBORS[partOf(view, mask)],
  })),
  coordinate("x", X_MASK, XS),
  coordinate("y", Y_MASK, YS),
];

export function wordingOf(opponents: readonly string[]): Wording {
  const against = opponents.map((text, index): Circumstance => ({
    words: `against ${shownInWords(text)}`,
    holdsFor: ({ method, view }) => method === FIGHT && (view & OPPONENT) === index,
  }));
  return {
    inputNoun: "call",
    spared: "an offer of food outside a turn",
    circumstances: against,
    columnsFor: (calls) =>
      COLUMNS.filter((one) =>
        calls.some((call) => call.view & one.mask && one.cellOf(call) !== ""),
      ),
    eventOf({ method }, answer) {
      if (method === EAT) return answer === 1 ? "a meal" : "a refused meal";
      return method === FIGHT ? "a fight" : method === MOVE ? "a move" : undefined;
    },
    argumentOf({ method, view }) {
      if (method !== FIGHT) return "";
      return view & OTHER_OPPONENT
        ? "another critter's text"
        : shownInWords(opponents[view & OPPONENT]);
    },
  };
}
