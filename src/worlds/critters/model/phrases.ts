import { listOf } from "../../../wording";
import { type NeighborName, type SideName, SIDES } from "../engine/view";
import type { Condition, Rule } from "./description";

export const THINGS: Readonly<Record<NeighborName, string>> = {
  WALL: "a wall",
  EMPTY: "an empty square",
  SAME: "its own kind",
  OTHER: "an enemy",
};

export const PLACES: Readonly<Record<SideName, string>> = {
  front: "in front",
  right: "on its right",
  back: "behind",
  left: "on its left",
};

function conditionInWords(condition: Condition): string {
  const ways = (names: readonly string[]): string => listOf(names, "or").toLowerCase();
  const parts = SIDES.flatMap((side) => {
    const things = condition[side]?.map((name) => THINGS[name]);
    const threat = condition[`${side}Threat`];
    const heading = condition[`${side}Direction`];
    return [
      things && `${listOf(things, "or")} is ${PLACES[side]}`,
      threat !== undefined && `there is ${threat ? "a" : "no"} threat ${PLACES[side]}`,
      heading && `the neighbor ${PLACES[side]} faces ${ways(heading)}`,
    ];
  });
  const { direction, infectCount: { atLeast, atMost } = {} } = condition;
  parts.push(
    direction && `it faces ${ways(direction)}`,
    atLeast !== undefined && `its infect count is at least ${atLeast}`,
    atMost !== undefined && `its infect count is at most ${atMost}`,
  );
  return listOf(parts.filter((part) => typeof part === "string")) || "anything is around it";
}

/** "when a wall is in front" */
export function situationOf({ when }: Rule): string {
  if (when.length === 0) return "when no other rule applies";
  return `when ${when.map(conditionInWords).join(", or ")}`;
}
