import { drawnWorld } from "../../../../src/jest";
import { Buggle, Color, Direction } from "../../../../src/worlds/buggles/api";

class Walker extends Buggle {
  walk() {
    this.brushDown();
    while (!this.isFacingWall()) this.forward();
    this.dropInt(7);
  }
}

function walked() {
  const drawn = drawnWorld("+---+---+---+---+\n|     >   o |   |\n+---+---+---+---+", Walker);
  drawn.buggle.walk();
  return drawn;
}

it("passes a world and a buggle that are as described", () => {
  const { world, buggle } = walked();
  expect(world).toLookLike(`
    +---+---+---+---+
    |     R  o7>|   |
    +---+---+---+---+`);
  expect(world).toHaveColorAt(2, 1, new Color(255, 0, 0));
  expect(world).toHaveBagelAt(3, 1);
  expect(world).not.toHaveBagelAt(2, 1);
  expect(world).toHaveTextAt(3, 1, 7);
  expect(buggle).toBeAt(3, 1);
  expect(buggle).toBeFacing(Direction.EAST);
});

it("says what differs, and draws the world", () => {
  const { world, buggle } = walked();
  const drawing = "+---+---+---+---+\n|     B  o7<|   |\n+---+---+---+---+";
  expect(() => expect(world).toLookLike(drawing)).toThrow(
    /\(2,1\): expected blue, found red\n\(3,1\): expected a buggle facing WEST[^]*o7>/,
  );
  expect(() => expect(world).toHaveColorAt(1, 1, Color.red)).toThrow("expected red, found white");
  expect(() => expect(world).toHaveTextAt(3, 1, "8")).toThrow('expected "8", found "7"');
  expect(() => expect(buggle).toBeAt(1, 1)).toThrow("position: expected (1,1), found (3,1)");
  expect(() => expect(buggle).toBeFacing(Direction.WEST)).toThrow("expected WEST, found EAST");
});

it("does not let .not turn a misuse into a pass", () => {
  const { world, buggle } = walked();
  expect(() => expect(buggle).not.toHaveBagelAt(1, 1)).toThrow("needs a BuggleWorld");
  expect(() => expect(world).not.toHaveBagelAt(9, 1)).toThrow("not in the world");
  expect(() => expect(world).not.toBeAt(1, 1)).toThrow("needs a Buggle");
  expect(() => expect(world).not.toLookLike("o")).toThrow("Line 1 of the drawing");
});
