import type { World } from "../../grading/world";

export const buggles: World = {
  name: "buggles",
  fields: {},
  taskOf() {
    throw new Error("Not built yet.");
  },
};
