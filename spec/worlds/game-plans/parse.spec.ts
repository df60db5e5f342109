import { readFileSync } from "node:fs";
import fc from "fast-check";
import { Game } from "../../../src/worlds/game-plans/engine/game";
import { parsePlan } from "../../../src/worlds/game-plans/language/parse";
import { ROOT } from "../../support/fixtures";

const fixture = (name: string) => readFileSync(`${ROOT}/fixtures/game-plans/${name}.txt`, "utf8");
const told = (sentence: string) =>
  parsePlan(
    `There is an owl and a moth. When space is pressed, you win.\n${sentence}`,
  ).problems.map(({ level, line, column, message }) => `${level} ${line}:${column} ${message}`);

it.each([
  [
    "When an owl tuches a moth, it dies.",
    'error 2:13 I do not know "tuches". Did you mean "touches"?',
  ],
  ["When an owl hits a moth it dies.", 'error 2:25 After "moth" I expected a comma.'],
  ["Owls wander\nMoths wander.", 'error 2:6 After "wander" I expected a full stop.'],
  ["Owls wander", "error 2:6 I expected a full stop"],
  ["The owl juggles with a moth.", "The nearest form that works"],
  ["When I have 10 whole points, you win.", "works: When I have 10 points, you win."],
  ["Moths flutter around.", "works: The moth moves around."],
  ["The owl can't go through moths.", "works: When the owl touches a moth, it stops."],
  ["When the owl hits a moth, stops.", "works: When the owl hits a moth, it stops."],
  ["The owl has 3 lives.", "works: The lives of the owl is 3."],
  ["When the owl shoots a moth, the moth dies.", "works: When a moth is shot, the moth dies."],
  ["The owl shoots a moth.", 'Say "shoots at the moth"'],
  ["There are 6 newts hiding near the top.", "works: There are 6 newts near the top."],
  ["There are 6 newts, hiding near the top.", 'error 2:20 I cannot read "hiding"'],
  ["There are 6 newts, asleep.", '"asleep" is taken as a character'],
  ["There is a crab asleep.", "The character is an asleep"],
  [
    "There is a crab asleep. The crab wanders.",
    'I cannot read "asleep" after "crab". Write: There is a crab.',
  ],
  ["The owl inserts a moth somewhere nice.", "works: The owl inserts a moth somewhere."],
  ["The owl inserts a moth quick.", "If that is wrong, write: The owl inserts a moth."],
  ["The owl eats it.", 'I cannot tell who "it" is'],
  ["There are ants.", "This makes only one ant."],
  ["There are 2 ants. When all ants hit a border, you lose.", '"all" is read as "any" here'],
  ["The new moth wanders.", '"new" is ignored'],
  ["The owl eats moths.", "Write: When the owl touches the moth, the owl destroys the moth."],
  ["The owl moves left at 50.", "The top speed is 30"],
  ["If owls hit moths, the score increases every frame.", '"every frame" is ignored'],
  ["If the owl hits a moth or a border, it stops. Otherwise, it wanders.", "only to the last case"],
  ["When up is pressed, owls move up. If owls hit moths, owls turn around.", "the owl stops."],
  ["There are 2 ants. You control the ants with the mouse.", "should be one character"],
  ["When the owl dies, you lose.", "nothing removes the owl"],
  ["When space is pressed, you control the owl.", "cannot depend on a When"],
  ["Wide canvas with 99 frames.", "from 1 to 20 frames"],
  ["Night Hunt\nThe owl wanders.", "error 2:1 I cannot read this line. If it is a title"],
  ["There are many ants.", "error 2:11 Say how many"],
  ["If owls hit moths, moths are eatn.", 'Did you mean "eaten"?'],
  ["The owl sings.", "error 2:9"],
  ["Owls wander. Otherwise, owls stop.", "error 2:14 This Otherwise has no When"],
  ["If owls die or moths die, you lose. Otherwise, you win.", 'a When with "or"'],
  ["If owls die and moths die and the score is 1, you lose.", "two conditions at most"],
  ["The mothh wanders.", 'There is no mothh in this game. Did you mean "moth"?'],
  ["When the score is 1, it stops.", 'error 2:22 I cannot tell who "it" is'],
  ["You control the owl with the mouse. You control the moth.", "only one kind"],
  ["The owl inserts[7] a moth.", "1 to the right"],
  ["There are 5000 ants.", "The limit is 1,000"],
  ["Map:\n--\n-?", 'error 4:2 Row 2, column 2 of the map holds "?"'],
  [
    "If owls are angy, owls stop. Owls are angry.",
    'nothing ever sets that for the owl. Did you mean "angry"?',
  ],
  ["Owls are invisble.", 'no sentence asks about it. Did you mean "invisible"?'],
  [
    "If owls hit moths, owls are busy. If owls are busy, the score adds 1.",
    'stays "busy" for ever',
  ],
  ["You control the owl.", "no key does anything"],
])("explains %j", (sentence, message) => {
  expect(told(sentence).join("\n")).toContain(message);
});

it("warns that there is no way to win", () => {
  const [{ message }] = parsePlan("There is an owl. If the score is 3, you win.").problems;
  expect(message).toBe("There is no way to win: nothing changes the score.");
});

const CARROTS = { kinds: ["rabbit", "carrot"], attributes: [], needsWin: false };

it("does not ask for a win that the assignment does not ask for", () => {
  expect(parsePlan("There is a rabbit.", CARROTS).problems).toEqual([]);
});

it.each([
  ["the rarer", "There is a badgr. The badger wanders. The badger is red.", [], "badgr"],
  ["the rarer", "There is a badger. The badgr wanders. The badger is red.", [], "badgr"],
  ["the rarer", "There are 2 worms. Worms wander. Worms insert a wurm.", [], "wurm"],
  ["the unnamed", "There is a rabit. The rabit is red. The rabbit wanders.", ["rabbit"], "rabit"],
  ["the unnamed", "There is a rabit.", ["rabbit"], "rabit"],
])("questions %s of two spellings in %j", (_, text, kinds, wrong) => {
  const { problems } = parsePlan(text, { ...CARROTS, kinds });
  expect(problems).toMatchObject([
    { column: text.indexOf(wrong) + 1, message: expect.stringContaining("Did you mean") },
  ]);
});

it("says each sentence back in standard form", () => {
  const { meanings } = parsePlan(`There's a rabbit and thirty carrots near the top.
    If the rabbit hits a carrot, it eats it and another one pops up. Carrots sing.`);
  expect(meanings).toEqual([
    "There is 1 rabbit. There are 30 carrots in random places near the top.",
    "When the rabbit touches a carrot, the rabbit destroys the carrot and a new carrot appears in a random place.",
    "",
  ]);
});

it("reads on after an error", () => {
  expect(told("Owls wnder.\nOwls stop.\nMoths mve left.")).toEqual([
    expect.stringMatching(/^error 2/),
    expect.stringMatching(/^error 4/),
  ]);
});

it.each<[string, (text: string) => string]>([
  ["capitals", (text) => text.toUpperCase()],
  ["curly quotes", (text) => text.replaceAll("'", "’").replaceAll("loaded", "“loaded”")],
  ["CRLF and a BOM", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ["wrapped lines", (text) => text.replaceAll(" the ", "\n  the ")],
  ["a numbered list", (text) => text.replace(/^(?=\w)/gm, "1. ")],
  ["one long line", (text) => text.replaceAll("\n", " ")],
])("gives the same rules with %s", (_, change) => {
  const [prose, map] = fixture("stars").split("Map:");
  const rulesOf = (text: string) => {
    const { plan, problems } = parsePlan(`${text}${map}`);
    return JSON.stringify([plan, problems], (key, value) =>
      ["at", "sentences"].includes(key) ? undefined : value,
    );
  };
  expect(rulesOf(change(prose))).toBe(rulesOf(prose));
});

it("reads or refuses any mangled plan, and can play what it reads", () => {
  const words = fixture("stars").split(/(?<= )/);
  const scrap = fc.oneof(
    fc.constantFrom("", ...words),
    fc.string({ unit: "binary", maxLength: 4 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(words.length - 1), scrap), { maxLength: 6 });
  const property = fc.property(edits, (changes) => {
    const text = changes.reduce((all, [index, word]) => all.with(index, word), words).join("");
    const { plan, playable, problems } = parsePlan(text);
    expect(problems.some(({ level }) => level === "error")).toBe(!playable);
    if (playable) new Game(plan, "spec").step(["left"]);
  });
  fc.assert(property, { seed: 8, numRuns: 150 });
});

it("plays one game for one seed and one script of keys", () => {
  const { plan } = parsePlan(fixture("bones"));
  const play = (seed: string, script: string[][]) => {
    const game = new Game(plan, seed);
    script.forEach((keys) => game.step(keys));
    return game.field.sprites.map(({ kind, x, y }) => [kind, x, y]);
  };
  const scripts = fc.array(fc.subarray(["left", "right", "up", "down"]), {
    minLength: 60,
    maxLength: 200,
  });
  const property = fc.property(fc.string(), scripts, (seed, script) => {
    expect(play(seed, script)).toEqual(play(seed, script));
    expect(play(`${seed}!`, script)).not.toEqual(play(seed, script));
  });
  fc.assert(property, { seed: 8, numRuns: 20 });
});
