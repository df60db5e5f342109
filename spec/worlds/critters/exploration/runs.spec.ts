import { HOP, LEFT } from "../../../../src/worlds/critters/engine/view";
import { everyRun, searchRuns } from "../../../../src/worlds/critters/exploration/runs";
import { rulebookOf } from "../../../../src/worlds/critters/species/rulebook";
import { hunt, LION, lionTurn } from "../checks/animals";
import { planFor } from "../checks/inquiries";
import { StandIn } from "../checks/stand-in";
import { surveyorOf } from "./maps";

it.each([1, 2, 5])("holds each run of %i things in front once", (length) => {
  const fronts = everyRun(length);
  const runs = fronts.slice(length - 1).map((_, at) => fronts.slice(at, at + length).join(""));
  expect([runs.length, new Set(runs).size]).toEqual([4 ** length, 4 ** length]);
});

it("finds the life in which one run of ten goes wrong, even where two lives meet", async () => {
  const run = everyRun(10).slice(191, 201).join("");
  const specimen = new StandIn(() => {
    let [seen, turns] = ["", 0];
    return {
      move(view) {
        seen += view & 3;
        const right = hunt(view) ?? lionTurn(turns++);
        return seen.endsWith(run) ? (right === HOP ? LEFT : HOP) : right;
      },
    };
  });
  const sample = (scenario) => Promise.resolve(specimen.answer(scenario));
  const [witness] = await searchRuns(
    planFor(LION),
    rulebookOf(LION.moves),
    surveyorOf([], { sample }),
  );
  expect(witness.views.map((view) => view & 3).join("")).toBe(run);
});
