import { readFileSync, writeFileSync } from "node:fs";
import { assignmentOf, checkWith } from "../../../src/library/grading";
import { Grader } from "../../../src/grading/grader";
import { submissionText } from "../../../src/reports/terminal";
import { critterGrader, folderWith } from "../../support/command";

/** Model-written, as a twelve-year-old might type them. */
const WORDINGS = [
  `There is a rabbit and 30 carrots.
When an arrow is pressed, the rabbit moves in the same direction.
When the rabbit touches a carrot, it eats it.
When a carrot is eaten, a new carrot appears somewhere else.`,
  `there is one rabbit
there are 30 carrots
you control the rabbit with the arrow keys
when the rabbit eats a carrot a new carrot appears`,
  `My Carrot Game
There is a rabbit. There are thirty carrots.
The rabbit moves with the arrow keys.
The rabbit eats carrots.
Carrots grow back.`,
  `There's a rabbit in a field with 30 carrots.
You are the rabbit.
If you touch a carrot you eat it and another one pops up in a random spot!`,
  `I want a rabbit and thirty carrots.
Use the arrow keys to move the rabbit.
When the rabbit touches a carrot it disappears and a new one appears.`,
  `There is a rabit and 30 carots.
When an arrow is presed, the rabbit moves in the same direction.
When the rabbit tuches a carrot, the carrot dissapears.
When a carrot dissapears, a new carrot apears.`,
  `There is 1 rabbit and 30 carrots.
The rabbit moves up, down, left and right with the arrow keys.
When the rabbit nibbles a carrot, the carrot is taken away.
The carrots never run out.`,
  `There is a rabbit and 30 carrots.
When you press the arrow keys, the rabbit moves.
When the rabbit touches a carrot, the carrot teleports to a random place.`,
  `There is a rabbit and 30 carrots.
The player controls the rabbit.
When the rabbit touches a carrot, the carrot is eaten and the rabbit plants a new carrot.`,
  `There is a rabbit and 30 carrots.
When I press up the rabbit goes up.
When I press down the rabbit goes down.
When I press left the rabbit goes left.
When I press right the rabbit goes right.
When the rabbit hits a carrot, the carrot dies.
When a carrot is gone, the rabbit inserts[4] a carrot.`,
  `A rabbit is in a garden.
The garden has 30 carrots.
The rabbit can move around using arrows.
Every time the rabbit eats a carrot another carrot spawns.`,
  `1. There is a cute rabbit.
2. There are 30 carrots all over the field.
3. The arrow keys move the rabbit.
4. When the rabbit eats a carrot, it grows back somewhere else.`,
  `There is a rabbit and 30 carrots.
You move the rabbit with the arrows.
If the rabbit gets a carrot the carrot goes poof and a new one magically sprouts.`,
  `Make 30 carrots and 1 rabbit.
Move the rabbit with the keyboard.
The rabbit has to collect the carrots.
Eaten carrots are replaced by new carrots.`,
  `There is a rabbit and 30 carrots.
You control the rabbit.
When a carrot is eaten, a new carrot appears somewhere else.`,
  `THERE IS A RABBIT AND 30 CARROTS.
THE RABBIT IS CONTROLLED BY THE ARROW KEYS.
WHEN THE RABBIT WALKS OVER A CARROT, HE SHOULD EAT IT.
WHEN A CARROT IS EATEN, IT INSERTS A CARROT.`,
  `There is a rabbit that you control with the arrow keys.
There are 30 carrots growing in the ground.
When the rabbit touches a carrot, the rabbit happily eats the carrot.
After a carrot is eaten, a new carrot appears after 2 seconds.`,
  `There is a rabbit and 30 carrots and an invisible farmer.
When an arrow key is pressed, the rabbit hops in that direction.
When the rabbit touches a carrot, the carrot is eaten and the farmer becomes busy.
When the farmer is busy, he plants a carrot somewhere random.`,
  `There is a rabbit and 30 carrots.
The rabbit goes where the arrow keys point.
The carrot disappears when the rabbit touches it.
A new carrot comes when one is eaten.`,
  `There is a rabbit and 30 carrots.
When an arrow is pressed the rabbit runs that way.
When the rabbit bumps into a carrot, the carrot gets eaten and you get 1 point.
When the rabbit eats a carrot, it inserts a new carot in a diffrent place.`,
  `There is a rabbit and 30 carrots.
I control the rabbit with arrow keys.
When the rabbit finds a carrot it munches it up.
Then a new carrot grows somewhere else.`,
  `There is a rabbit. It moves when you press the arrows.
There are 30 carrots for it to eat.
When it touches a carrot, the carrot respawns.`,
  `There is a rabbit and 30 carrots.
When I push the arrow keys the rabbit moves around.
When the rabbit is on a carrot it eats the carrot and a new carrot is planted.`,
  `There is a rabbit and 30 carrots.
The rabbit follows the arrow keys.
When the rabbit eats a carrot, another carrot takes its place somewhere else.`,
  `There is a rabbit and 30 carrots.
You can move the rabbit up down left and right.
When the rabbit touches the carrot, the carrot is gone.
When the carrot is gone, a new one grows.`,
  `There is a rabbit and 30 carrots.
Arrow keys control the rabbit.
The rabbit can eat the carrots.
There are always 30 carrots.`,
];

/** Does what the first hint in the printed text says, knowing nothing of the language. */
function follow(printed: string, plan: string) {
  for (const [, line, column, message] of printed.matchAll(
    /plan\.txt:(\d+): \w+ at column (\d+): (.*)/g,
  )) {
    const at =
      plan
        .split("\n")
        .slice(0, Number(line) - 1)
        .join("\n").length +
      Number(column) -
      Number(line === "1");
    const [before, after] = [plan.slice(0, at), plan.slice(at)];
    const start =
      before.length -
      (/(?:[.!]\s+|\/\/.*\n+|^)((?:(?![.!]|\/\/)[^])*)$/.exec(before)?.[1].length ?? 0);
    const end = at + after.search(/(?<=[.!])|\n/);
    const [, meant] = /Did you mean "(.*)"\?/.exec(message) ?? [];
    const [, rewritten] = /(?:[Ww]rite|works): (.*)/.exec(message) ?? [];
    const [, added] = /[Aa]dd: (.*)/.exec(message) ?? [];
    if (meant) return before + after.replace(/\w+/, meant);
    if (rewritten) return plan.slice(0, start) + rewritten + plan.slice(end);
    if (added) return `${plan.slice(0, end)}\n${added}${plan.slice(end)}`;
    if (message.includes("expected a full stop")) return before + after.replace(/\w+/, "$&.");
    if (message.includes("begin it with //")) return `${before}// ${after}`;
  }
  return undefined;
}

const folder = `${folderWith()}/carrots`;
const grader = Grader.forOne(assignmentOf({ assignment: "plans-carrots" }), {});
let starter: string;

beforeAll(async () => {
  await critterGrader(["init", folder, "--assignment", "plans-carrots"]);
  starter = readFileSync(`${folder}/plan.txt`, "utf8");
});
afterAll(() => grader.close());

it.each(WORDINGS.map((text, index) => [index + 1, text]))(
  "leads wording %d to full marks",
  async (_, wording) => {
    let plan: string | undefined = starter.replace(/^There is an owl\.$/m, wording);
    const seen: string[] = [];
    for (let saves = 0; plan !== undefined && saves < 10; saves++) {
      writeFileSync(`${folder}/plan.txt`, plan);
      const printed = submissionText(await checkWith(grader, folder));
      if (printed.includes("8/8")) return;
      seen.push(plan.replace(/^\/\/.*\n|^\n/gm, ""), printed);
      plan = follow(printed, plan);
    }
    throw new Error(`The hints did not lead to full marks:\n${seen.slice(-4).join("\n")}`);
  },
);
