import type { Picture } from "../../src/grading/result";
import { pictureLines } from "../../src/reports/picture-text";

const PLAIN = { width: 80, colored: false };
const pair: Picture = {
  title: "Yours",
  rows: [
    [
      { walls: "NSW", color: "#ff0000" },
      { walls: "NES", text: "o", marked: true },
    ],
  ],
  rowLabels: ["1"],
  columnLabels: ["1", "2"],
};

it("draws pictures side by side, with walls, labels and marks", () => {
  expect(pictureLines([pair, { ...pair, title: "Again" }], PLAIN)).toEqual([
    "      Yours       Again",
    "      ┌─────┐     ┌─────┐",
    "    1 │░░ o*│   1 │░░ o*│",
    "      └─────┘     └─────┘",
    "       1  2        1  2",
    "    * marks where to look",
  ]);
});

it("starts a new band for a picture that does not fit", () => {
  const lines = pictureLines([pair, pair], { ...PLAIN, width: 20 });
  expect(lines.filter((line) => line.trim() === "Yours")).toHaveLength(2);
});

it("paints a cell where the terminal has colour", () => {
  expect(pictureLines([pair], { ...PLAIN, colored: true })[2]).toContain("48;2;255;0;0m");
});

it("keeps a student's text from controlling the terminal", () => {
  const picture = { title: "\u001b[2J", rows: [[{ text: "\u001b[2J\n" }, null]] };
  const lines = pictureLines([picture], PLAIN);
  expect(lines).toHaveLength(4);
  expect(lines.join()).not.toContain("\u001b");
});

it("draws nothing for no pictures", () => {
  expect(pictureLines([], PLAIN)).toEqual([]);
});
