import {
  Action,
  Color,
  Critter,
  Direction,
  facing,
  FlyTrap,
  Food,
  mockInfo,
  movesOf,
  Neighbor,
} from "../../../../src";

const { WALL, EMPTY, SAME, OTHER } = Neighbor;
const { HOP, LEFT, RIGHT, INFECT } = Action;

describe("the scripted mocks", () => {
  it("show a critter each thing in turn, and return what it did", () => {
    expect(movesOf(new FlyTrap(), facing(WALL, OTHER, SAME, EMPTY))).toEqual([
      LEFT,
      INFECT,
      LEFT,
      LEFT,
    ]);
    expect(movesOf(new Food(), facing(EMPTY))).toEqual([INFECT]);
  });

  it("can script sides, direction and infect count", () => {
    class Wary extends Critter {
      getMove(info) {
        if (info.getInfectCount() > 2 || info.getDirection() === Direction.WEST) return RIGHT;
        return info.getLeft() === OTHER ? LEFT : HOP;
      }
    }
    const script = [
      {},
      { left: OTHER },
      { right: OTHER },
      { infectCount: 3 },
      { direction: Direction.WEST },
    ];
    expect(movesOf(new Wary(), script)).toEqual([HOP, LEFT, HOP, RIGHT, RIGHT]);
  });

  it("answer the other editions' methods", () => {
    const info = mockInfo({
      threats: { back: true },
      neighborDirections: { left: Direction.EAST },
    });
    expect([info.backThreat(), info.frontThreat()]).toEqual([true, false]);
    expect([info.getLeftDirection(), info.getRightDirection()]).toEqual(["EAST", "NORTH"]);
  });

  it("give an info that does not change with the sight that it was made from", () => {
    const sight = { front: WALL };
    const info = mockInfo(sight);
    sight.front = OTHER;
    expect(info.getFront()).toBe(WALL);
  });
});

describe("the API", () => {
  it("has Java's defaults", () => {
    const critter = new Critter();
    expect([critter.getMove(mockInfo()), critter.getColor(), `${critter}`]).toEqual([
      LEFT,
      Color.BLACK,
      "?",
    ]);
  });

  it("compares colours by RGB, and refuses one out of range", () => {
    expect(new Color(255, 0, 0).equals(Color.red)).toBe(true);
    expect(new Color(0xff0001).equals(Color.RED)).toBe(false);
    expect(() => new Color(256, 0, 0)).toThrow("red must be from 0 to 255");
  });
});
