import type { World } from "../../grading/world";

export const gamePlans: World = {
  name: "game-plans",
  fields: {},
  taskOf() {
    throw new Error("Not built yet.");
  },
};
