import { readFileSync } from "node:fs";
import path from "node:path";
import Ajv from "ajv";
import { encode } from "iconv-lite";
import { parse } from "yaml";
import { builtInNames, loadAssignment } from "../../src/assignment/load";
import { jsonSchemaOf } from "../../scripts/assignment-schema";
import { UsageError } from "../../src/usage-error";
import type { CritterTask } from "../../src/worlds/critters/world";
import { WORLDS } from "../../src/worlds/list";
import { folderWith } from "../support/command";
import { ROOT } from "../support/fixtures";

const BASE = "extends: critters-2009\n";
const lion = (fields: string) => `${BASE}species:\n  Lion:\n    ${fields}\n`;

function load(content: string | Uint8Array, name = "mine.yaml") {
  return loadAssignment(WORLDS, path.join(folderWith({ [name]: content }), name));
}

const settingsIn = (content: string | Uint8Array, name?: string) =>
  (load(content, name).task as CritterTask).settings;
const pointsIn = (text: string) =>
  Object.fromEntries(load(text).checks.map(({ id, points }) => [id, points]));

describe("extends", () => {
  it("merges species field by field, replaces a look whole, and removes with false", () => {
    const { species, edition } = settingsIn(
      "extends: critters-giant\nspecies:\n  Giant: false\n  Lion: { color: { cycle: [RED, BLUE] } }",
    );
    expect(edition.name).toBe("threat");
    expect(species.map(({ name }) => name)).toEqual(["Bear", "Lion", "Husky"]);
    expect(species[1].color).toEqual({ kind: "cycle", values: [0xff0000, 0xff], every: 1 });
    expect(species[1].moves).toHaveLength(4);
  });

  it("names the assignment after its own file", () => {
    expect(load(BASE)).toMatchObject({
      name: "mine",
      title: undefined,
      limits: { callSeconds: 1 },
    });
  });

  it("lets the file's patterns beat the parent's, and the narrow beat the wide in any order", () => {
    const entries = ["Lion/moves: 9", "Lion/*: 8", '"*/moves": 7', '"*/*": 6'];
    for (const order of [entries, entries.toReversed()]) {
      expect(pointsIn(`${BASE}points: { ${order.join(", ")} }`)).toMatchObject({
        "Lion/moves": 9,
        "Lion/text": 8,
        "Bear/moves": 7,
        "Bear/color": 6,
      });
    }
  });

  it("ignores the parent's points for a removed species", () => {
    expect(pointsIn(`${BASE}species: { Bear: false }`)).not.toHaveProperty(["Bear/moves"]);
  });

  it("takes style: true for the defaults, and false for none", () => {
    expect(load("species: { Cat: {} }\nstyle: true").style).toEqual({ perFinding: 0.25, cap: 2 });
    expect(load(`${BASE}style: false`).style).toBeUndefined();
  });

  it("leaves to the student the moves of a species that gives none", () => {
    const [giant] = settingsIn(
      "species:\n  Giant:\n    text: { cycle: [fee, fie], every: 6 }",
    ).species;
    expect(giant).toMatchObject({ moves: undefined, text: { every: 6 } });
  });
});

describe("files as people save and type them", () => {
  const text = lion("color: GRAY\n    text: é\n    moves: [{ oneOf: { LEFT: 1, HOP: 2 } }]");
  it.each<[string, string | Uint8Array]>([
    ["a byte order mark", `\uFEFF${text}`],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["CR", text.replaceAll("\n", "\r")],
    ["UTF-16", encode(text, "utf16le", { addBOM: true })],
    ["Windows-1252", encode(text, "windows-1252")],
    ["grey and left", text.replace("GRAY", "grey").replace("LEFT", "left")],
    ["names as in code", text.replace("GRAY", "Color.GRAY").replace("HOP", "Action.HOP")],
    ["JSON with tabs", JSON.stringify(parse(text), undefined, "\t")],
  ])("loads the same with %s", (_, content) => {
    expect(settingsIn(content)).toEqual(settingsIn(text));
  });

  it("reads no as a text", () => {
    expect(settingsIn(lion("text: no")).species[1].text).toMatchObject({ value: "no" });
  });

  it.each<[string, RegExp]>([
    [lion("colour: RED"), /mine.yaml:4: species > Lion > colour: .*Did you mean color\?/],
    [lion("color: REDD"), /:4: .*Did you mean RED\?/],
    [lion("color: #ff0000"), /:4: .*# starts a comment/],
    [lion("color: ff0000"), /:4: .*six hex digits/],
    [lion("color: { oneOf: [RED, BLEU] }"), /item 2: .*Did you mean BLUE\?/],
    [lion("text: 007"), /:4: .*in quotes: "007"/],
    [lion("text: true"), /:4: .*in quotes: "true"/],
    [lion("text: >"), /:4: .*put it in quotes/],
    [lion("text: “L”"), /:4: .*curly quotes/],
    [lion("text: L\n    text: M"), /:5: text is given twice/],
    [lion("free: yes"), /:4: .*Write true/],
    [
      lion("moves:\n      - { when: { front: WAL }, do: HOP }"),
      /:5: .*item 1 > when > front: .*mean WALL\?/,
    ],
    [lion("moves:\n      - { when: {front:WALL}, do: HOP }"), /:5: .*space after the colon/],
    [lion("moves:\n      - { oneOf: { HOP: 0.5, LEFT: 1 } }"), /:5: .*a whole number/],
    [lion("moves:\n      - { oneOf: { HOPP: 1, LEFT: 1 } }"), /:5: .*Did you mean HOP\?/],
    [
      lion("moves:\n      - { when: { backThreat: true }, do: HOP }\n      - {}"),
      /:5: .*threat edition.*\n.*:6: .*exactly one of/,
    ],
    [lion("moves: [{ do: HOP ]"), /:4: /],
    [`${BASE}species:\n\tLion: false`, /:3: .*tab/],
    [`${BASE}species:\n  Tigre: false`, /:3: .*Did you mean Tiger\?/],
    [`${BASE}species:\n  lion: { text: x }`, /:3: .*Did you mean Lion\?/],
    [`${BASE}species:\n  White Tiger: {}`, /:3: .*no spaces/],
    [`${BASE}points:\n  Lion/move: 2`, /:3: .*Did you mean Lion\/moves\?/],
    [`${BASE}points:\n  Loin/moves: 2`, /:3: .*Did you mean Lion\/moves\?/],
    [`${BASE}points:\n  Lion/moves: 2,5`, /:3: .*plain number: 2.5/],
    [`${BASE}points:\n  */moves: 2`, /:3: .*in quotes/],
    [`${BASE}hidden:\n  - moves`, /:3: .*Did you mean "\*\/moves"\?/],
    [`${BASE}hidden: Lion/moves`, /:2: .*a list/],
    [`${BASE}limits: { callSeconds: 0 }\ngrid: 7`, /2 problems.*\n.*at least 0.1.*\n.*:3: grid/],
    [`${BASE}schemaVersion: 2\nnovelty: 1`, /:2: .*newer critter-grader/],
    [`${BASE}world: buggles`, /:2: .*critters world/],
    ["world: criters", /:1: .*Did you mean critters\?/],
    ["extends: critters-gaint", /:1: .*Did you mean critters-giant\?/],
    ["```yaml\nextends: critters-2009\n```", /:1: .*Markdown fence/],
    [`${BASE}// note: x`, /:2: .*comment starts with #/],
    ["extends:\u00a0critters-2009\nstyle: true", /:1: .*no-break space/],
    ["name: x", /species: This is missing/],
    ["# nothing\n", /The file is empty/],
  ])("names the cause in %j", (content, message) => {
    expect(() => load(content)).toThrow(message);
    expect(() => load(content)).toThrow(UsageError);
  });

  it("refuses a folder, a missing file and an unknown name", () => {
    expect(() => loadAssignment(WORLDS, folderWith())).toThrow(/is a folder/);
    expect(() => loadAssignment(WORLDS, "no/such.yaml")).toThrow(/no assignment file/);
    expect(() => loadAssignment(WORLDS, "giant")).toThrow(/Did you mean critters-giant\?/);
  });
});

describe("the JSON Schema", () => {
  const read = (file: string) => readFileSync(path.join(ROOT, file), "utf8");
  const published = JSON.parse(read("schemas/assignment.schema.json"));
  const accepts = new Ajv({ strictTypes: false }).compile(published);

  it("is what `npm run schemas` writes", () => {
    expect(published).toEqual(jsonSchemaOf(WORLDS));
  });

  it.each(builtInNames())("accepts %s, and a file that only extends it", (name) => {
    accepts(parse(read(`assignments/${name}.yaml`)));
    expect(accepts.errors).toBeNull();
    expect(accepts({ extends: name })).toBe(true);
    expect(accepts({ extends: name, novelty: 1 })).toBe(false);
    expect(load(`extends: ${name}`).checks).toEqual(loadAssignment(WORLDS, name).checks);
  });

  it("accepts partial files, and refuses wrong ones", () => {
    expect(accepts(parse(`${lion("color: grey")}  Tiger: false`))).toBe(true);
    for (const text of [lion("color: REDD"), "name: x", "extends: nothing", "world: mars"]) {
      expect(accepts(parse(text))).toBe(false);
    }
  });
});
