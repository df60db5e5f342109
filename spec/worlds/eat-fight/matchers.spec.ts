import "../../../src/jest";
import {
  Attack,
  attacksOf,
  Color,
  Critter,
  Direction,
  mealsOf,
  movesOf,
  placed,
} from "../../../src/worlds/eat-fight/api";

class Ant extends Critter {
  private steps = 0;
  constructor(private readonly walkSouth: boolean) {
    super();
  }
  override eat = () => true;
  override fight = () => Attack.SCRATCH;
  override getColor = () => Color.RED;
  override toString = () => "%";
  override getMove() {
    return this.steps++ % 2 ? Direction.EAST : this.walkSouth ? Direction.SOUTH : Direction.NORTH;
  }
}

it("has mocks that set what a critter senses, and collect its answers", () => {
  const ant = placed(new Ant(true), { x: 3, east: "." });
  expect([
    ant.getX(),
    ant.getWidth(),
    ...Object.values(Direction).map((one) => ant.getNeighbor(one)),
  ]).toEqual([3, 60, " ", " ", ".", " ", "%"]);
  expect([movesOf(ant, 2), mealsOf(ant, 1), attacksOf(ant, ["S"])]).toEqual([
    ["SOUTH", "EAST"],
    [true],
    ["SCRATCH"],
  ]);
});

it("matches moves, meals and attacks, and shows the first that is wrong", () => {
  expect(new Ant(false)).toMove([Direction.NORTH, Direction.EAST]);
  expect(new Ant(false)).toEat([true, true]);
  expect(new Ant(false)).toFight("S", Attack.SCRATCH);
  expect(() => expect(new Ant(false)).toEat([true, false])).toThrow(/2 +true +false +◀/);
  expect(() => expect(new Ant(false)).toFight("S", Attack.ROAR)).toThrow("it should return ROAR");
  expect(() => expect(Ant).not.toMove([Direction.NORTH])).toThrow("needs a critter");
});

it("holds a class to the assignment's checks", async () => {
  const options = { assignment: "critters-ant" };
  class Fussy extends Ant {
    override eat = () => false;
  }
  await expect(Ant).toConformTo("Ant", options);
  await expect(expect(Fussy).toConformTo("Ant", options)).rejects.toThrow("Ant/eat");
});
