import { catalogue, found } from "./sources";

const LION = "public class Lion extends Critter {\n}\n";
const OTHER_LION = "public class Lion extends Critter {\n  int turns;\n}\n";
const SCRIPT_LION = "export class Lion extends Critter {}\n";

describe("finding a class", () => {
  it("has nothing to say about a clean submission", async () => {
    const clean = await catalogue({ "hw/Lion.java": LION });
    expect(clean.notes).toEqual([]);
    expect(clean.find("Lion")).toMatchObject({ kind: "found", notes: [] });
    expect(clean.find("Bear")).toEqual({ kind: "absent" });
  });

  it.each(["lion.java", "Lion-1.java", "Lion (2).java", "Lion.java.txt", "Animals.java"])(
    "finds it in %s and advises the proper name",
    async (path) => {
      const { notes } = await found("Lion", { [path]: LION });
      expect(notes).toEqual([expect.stringContaining("named Lion.java")]);
    },
  );

  it("advises removing a package line", async () => {
    const { notes } = await found("Lion", { "Lion.java": `\npackage hw9;\n${LION}` });
    expect(notes).toEqual(["Lion.java has a package line (line 2). Remove it."]);
  });

  it("accepts other capitals only when there is no exact name", async () => {
    const lower = { "Lion.java": "class lion extends Critter {}" };
    expect(await found("Lion", lower)).toMatchObject({
      name: "lion",
      notes: [expect.stringContaining("Rename it Lion")],
    });
    expect((await found("Lion", { ...lower, "Cats.java": LION })).name).toBe("Lion");
  });

  it("ignores the student's copy of the framework and module-info.java", async () => {
    const all = await catalogue({
      "Critter.java": "public class Critter {}",
      "module-info.java": "module hw { }",
      "Lion.java": LION,
    });
    expect(all.declarations.map(({ name }) => name)).toEqual(["Lion"]);
    expect(all.find("Critter").kind).toBe("absent");
    expect(all.notes).toEqual([
      expect.stringContaining("supplies Critter"),
      expect.stringContaining("module-info.java"),
    ]);
  });

  it.each([
    ["Lion.java", "// class Lion {}\n/* class Lion {} */"],
    ["Lion.java", 'class Cat { String a = "class Lion {"; String b = """\n} class Lion {"""; }'],
    ["Lion.java", "class Zoo { class Lion {} }"],
    ["Lion.java", ""],
    ["Lion.ts", "// export class Lion {}"],
    ["Lion.ts", "class Cat { a = `class Lion {}`; b = 'class Lion {}'; c( }"],
    ["Lion.d.ts", "export declare class Lion {}"],
  ])("does not find it in %s holding %j", async (path, text) => {
    expect((await catalogue({ [path]: text })).find("Lion").kind).toBe("absent");
  });

  it.each([
    ["Cats.java", "class Bear { void f() { }\nclass Lion extends Critter { }"],
    ["Cats.java", "class Bear { } }\nclass Lion extends Critter { int x = ; "],
    ["cats.ts", "export class Bear { f( { if (\nexport class Lion extends Critter { g() { ]"],
    [
      "cats.ts",
      `export class Lion extends Critter { x = ${"(".repeat(5000)}1${")".repeat(5000)} }`,
    ],
  ])("recovers it from a broken or unreadable %s", async (path, text) => {
    expect((await found("Lion", { [path]: text })).superclass).toBe("Critter");
  });

  it.each([
    ["Lion.java", "public Class Lion extends Critter { }"],
    ["Lion.java", "public Class Lion extends Critter { }\nclass Turns { }"],
    ["Lion.java", `/* never closed\n${LION}`],
    ["Lion.ts", "export clas Lion extends Critter { }"],
  ])("trusts the name of %s when errors hide the class in %j", async (path, text) => {
    expect((await found("Lion", { [path]: text })).file.path).toBe(path);
  });
});

describe("two classes of one name", () => {
  it("counts copies as one, whatever their package line and trailing spaces", async () => {
    const copy = `package hw;\n\n${LION.replace("{", "{  ")}\n`;
    expect((await found("Lion", { "a/Lion.java": LION, "b/Lion.java": copy })).notes).toEqual([]);
  });

  it.each([
    ["Lion.java", "Bear.java"],
    ["Lion.java", "Lion-1.java"],
    ["src/Lion.java", "backup/Lion.java"],
    ["hw9/Lion.java", "hw9 - Copy/Lion.java"],
    ["golden/Lion.java", "oldVersion/Lion.java"],
    ["build/src/Lion.java", "build/out/Lion.java"],
  ])("prefers %s to %s and says so", async (winner, loser) => {
    const lion = await found("Lion", { [loser]: OTHER_LION, [winner]: LION });
    expect(lion.file.path).toBe(winner);
    expect(lion.notes).toEqual([expect.stringContaining(loser)]);
  });

  it.each([
    ["Lion.ts", "Lion.js"],
    ["src/cats.ts", "dist/Lion.js"],
    ["old/cats.js", "Lion.test.ts"],
  ])("prefers the script %s to %s", async (winner, loser) => {
    const texts = { [loser]: "export class Lion {}", [winner]: SCRIPT_LION };
    expect((await found("Lion", texts)).file.path).toBe(winner);
  });

  it.each([
    [{ "Lion-1.java": LION, "Lion-2.java": OTHER_LION }],
    [{ "Lion.java": LION, "Lion.ts": SCRIPT_LION }],
    [{ "a/Lion.java": LION, "b/Lion.java": OTHER_LION }],
  ])("names both when nothing decides between %j", async (texts) => {
    const lookup = (await catalogue(texts)).find("Lion");
    expect(lookup).toEqual({ kind: "ambiguous", files: Object.keys(texts) });
  });

  it("lets the preferred file win over everything", async () => {
    const all = await catalogue({ "Lion.java": LION, "old/Try.java": OTHER_LION }, "old/Try.java");
    expect(all.find("Lion")).toMatchObject({ declaration: { file: { path: "old/Try.java" } } });
    expect(all.declarations.map(({ file }) => file.path)).toEqual(["old/Try.java"]);
  });
});

describe("ancestors", () => {
  it("end with the first class that is not the student's", async () => {
    const all = await catalogue({
      "A.java": "class A extends B {} class B extends hw.Food {} class Food extends Critter {}",
    });
    expect(all.ancestorsOf(all.declarations[0])).toEqual(["B", "Food"]);
  });

  it("stop at a cycle", async () => {
    const all = await catalogue({ "A.java": "class A extends B {} class B extends A {}" });
    expect(all.ancestorsOf(all.declarations[0])).toEqual(["B"]);
  });
});
