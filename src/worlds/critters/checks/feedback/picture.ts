import type { Picture } from "../../../../grading/result";
import type { Edition } from "../../engine/edition";
import { neighborAt, SIDES } from "../../engine/view";
import type { Species } from "../../model/description";
import { PLACES } from "../../model/phrases";
import { neighborInWords } from "./table";

/** By neighbor: a wall, an empty square, its own kind and an enemy. */
const SQUARES = [
  { text: "wall", color: "#555555" },
  {},
  { text: "same", color: "#bfe3c0" },
  { text: "other", color: "#f5c0b8" },
];

/** What the critter saw on one move, drawn with its front at the top. */
export function pictureOf(view: number, { name }: Species, edition: Edition): Picture {
  const [front, right, back, left] = SIDES.map((place, side) => ({
    ...SQUARES[neighborAt(view, side)],
    label: `${PLACES[place]}: ${neighborInWords(view, side, edition)}`,
  }));
  return {
    title: `What your ${name} saw on that move`,
    rows: [
      [null, front, null],
      [left, { text: "▲", label: `your ${name}` }, right],
      [null, back, null],
    ],
  };
}
