import { Action, Color, Critter, Neighbor } from "../../../src";
import { assignmentMatchers } from "../../../src/jest/assignment-suite";
import { modelAssignment } from "../../support/fixtures";

const conformance = (loaded: unknown, name: string) =>
  assignmentMatchers.toConformTo(loaded, name, { assignment: modelAssignment("animals") });

function hippo(least: number) {
  return class extends Critter {
    constructor(private left: number) {
      super();
    }
    getMove(info) {
      if (info.getFront() === Neighbor.EMPTY) return Action.HOP;
      if (info.getFront() !== Neighbor.OTHER || this.left <= least) return Action.RIGHT;
      this.left--;
      return Action.INFECT;
    }
    getColor = () => (this.left > 0 ? Color.GRAY : Color.WHITE);
    toString = () => `${this.left}`;
  };
}

function sheep(outside?: { count: number }) {
  return class Sheep extends Critter {
    static flock = { count: 0 };
    getMove(info) {
      if (info.getFront() !== Neighbor.OTHER)
        return info.getFront() === Neighbor.EMPTY ? Action.HOP : Action.LEFT;
      (outside ?? Sheep.flock).count++;
      return Action.INFECT;
    }
    getColor = () => Color.WHITE;
    toString = () => `${(outside ?? Sheep.flock).count}`;
  };
}

it("holds a class of this process to a model", async () => {
  expect((await conformance(hippo(0), "Hippo")).pass).toBe(true);
  expect((await conformance(hippo(1), "Hippo")).message()).toContain("Hippo/moves");
});

it("puts shared static fields back for each life, and refuses state that it cannot reach", async () => {
  expect((await conformance(sheep(), "Sheep")).pass).toBe(true);
  await expect(conformance(sheep({ count: 0 }), "Sheep")).rejects.toThrow("outside its class");
});
