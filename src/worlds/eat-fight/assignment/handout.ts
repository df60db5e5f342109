import { codeSpan, markdownTable } from "../../../assignment/markdown";
import { parametersInCode } from "../../../species/api/signature";
import { counted } from "../../../wording";
import type { Settings, Species } from "../model/settings";

function rowOf({
  name,
  recording,
  structure,
  signature = recording?.signature,
}: Species): string[] {
  const constructor = signature
    ? codeSpan(`public ${name}(${parametersInCode(signature, true)})`)
    : "You decide.";
  const parent = structure?.extends ? ` It extends ${structure.extends}.` : "";
  return [
    name,
    constructor,
    (signature ? "As the handout of your course says." : "You decide.") + parent,
  ];
}

export function handoutOf({ grid, species, rules: { sleep, mating, score } }: Settings): string {
  const meals = sleep.afterMeals === 1 ? "each meal" : `every ${sleep.afterMeals} meals`;
  const rounds =
    sleep.least === sleep.most
      ? counted(sleep.most, "round")
      : `${sleep.least} to ${sleep.most} rounds`;
  const blocks = [
    `The world is ${grid.width} by ${grid.height}, its edges wrap, and it starts with ${grid.each} of each species. ` +
      `A critter sleeps for ${rounds} after ${meals}, and mating takes ${counted(mating.rounds, "round")}.`,
    "`ROAR` beats `SCRATCH`, `SCRATCH` beats `POUNCE`, and `POUNCE` beats `ROAR`. A critter that is asleep or mating loses.",
    `A species scores ${score.alive} for each living critter, ${score.kills} for each kill and ${score.food} for each meal.`,
    markdownTable(
      ["Species", "Constructor", "`getColor`, `toString`, `getMove`, `eat` and `fight`"],
      species.map(rowOf),
    ),
  ];
  return `${blocks.join("\n\n")}\n`;
}
