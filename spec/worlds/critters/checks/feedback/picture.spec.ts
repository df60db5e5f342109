import { EDITIONS } from "../../../../../src/worlds/critters/engine/edition";
import { pictureOf } from "../../../../../src/worlds/critters/family/wording";
import { viewOf } from "../notation";

describe("the picture of a move", () => {
  it("has the critter's front at the top, and a color for each kind of neighbor", () => {
    const color = expect.stringMatching(/^#[0-9a-f]{6}$/);
    expect(pictureOf(viewOf("WALL/OTHER/EMPTY/SAME+2"), "Lion", EDITIONS.threat)).toEqual({
      title: "What your Lion saw on that move",
      rows: [
        [null, { text: "wall", color, label: "in front: WALL" }, null],
        [
          { text: "same", color, label: "on its left: SAME" },
          { text: "▲", label: "your Lion" },
          { text: "other", color, label: "on its right: OTHER, a threat" },
        ],
        [null, { label: "behind: EMPTY" }, null],
      ],
    });
  });
});
