import { catalogue, found } from "./sources";

describe("a Java declaration", () => {
  it("lists constructors and methods as written", async () => {
    const text = `@SuppressWarnings({"a", "b"})
      public abstract class Lion<T extends Number> extends hw.Critter implements Runnable {
        private Map<String, Integer> seen = new HashMap<>(), more = make(1, 2);
        private Runnable task = new Runnable() { public void run() { } };
        static { setUp(); }
        public Lion(final boolean polar, Map<String, int[]> map, int rest[], String... names) { }
        Lion() { }
        public void Lion() { }
        @Override
        public Action getMove(@Deprecated CritterInfo info) throws Exception { return f(); }
        static class Inner { void hidden() { } }
        private static int count() { return 0; }
      }`;
    const lion = await found("Lion", { "Lion.java": text });
    expect(lion).toMatchObject({ line: 2, superclass: "Critter", isAbstract: true });
    expect(lion.constructors.map(({ isPublic }) => isPublic)).toEqual([true, false]);
    expect(lion.constructors[0].parameters).toEqual([
      { type: "boolean", optional: false },
      { type: "Map<String, int[]>", optional: false },
      { type: "int[]", optional: false },
      { type: "String...", optional: true },
    ]);
    expect(lion.methods).toMatchObject([
      { name: "Lion", parameters: [] },
      { name: "getMove", line: 10, isPublic: true, parameters: [{ type: "CritterInfo" }] },
      { name: "count", isStatic: true, isPublic: false },
    ]);
  });

  it("may be an interface, an enum or a record", async () => {
    const all = await catalogue({ "A.java": "interface A {} enum B { X } record C(int x) {}" });
    expect(all.declarations.map(({ name, isAbstract }) => [name, isAbstract])).toEqual([
      ["A", true],
      ["B", false],
      ["C", false],
    ]);
  });
});

describe("a script declaration", () => {
  it.each([
    "export class Lion extends Critter {}",
    "export default class Lion extends Critter {}",
    "export default class extends Critter {}",
    "export default class Cat extends Critter {}",
    "class Lion extends Critter {}",
    "class Lion extends Critter {}; export { Lion };",
    "class Cat extends Critter {}; export { Cat as Lion };",
    "class Cat extends Critter {}; export { Cat as default };",
    "class Cat extends Critter {}; export default Cat;",
    "class Cat extends Critter {}; export const Lion = Cat;",
    "export const Lion = class extends Critter {};",
    "module.exports = class extends grader.Critter {};",
    "class Cat extends Critter {}; module.exports = Cat;",
    "class Cat extends Critter {}; module.exports = { Lion: Cat };",
    "exports.Lion = class extends Critter {};",
    'import { Critter as Base } from "critter-grader"; export class Lion extends Base {}',
  ])("is found, and listed once, in %j", async (text) => {
    for (const path of ["Lion.ts", "Lion.js"]) {
      const lion = await found("Lion", { [path]: text });
      expect(lion).toMatchObject({ name: "Lion", superclass: "Critter", notes: [] });
      expect((await catalogue({ [path]: text })).declarations).toHaveLength(1);
    }
  });

  it.each([
    'export { Lion } from "./cats";',
    'export { default } from "./cats";',
    'export * from "./cats";',
    'export const Lion = species("L");',
    "export class Lion extends turning(Critter) {}",
    "function Lion() {}\nmodule.exports = { Lion };",
  ])("is opaque in %j", async (text) => {
    const lion = await found("Lion", { "Lion.ts": text, "cats.ts": "export class Lion {}" });
    expect(lion).toMatchObject({ file: { path: "Lion.ts" }, opaque: true, notes: [] });
    expect(lion.superclass).toBeUndefined();
  });

  it("is not made up for a configuration file or an index", async () => {
    const texts = { "jest.config.js": "module.exports = f();", "index.ts": 'export * from "./a";' };
    expect((await catalogue(texts)).declarations).toEqual([]);
  });

  it("counts arrow functions as methods and knows what is optional or private", async () => {
    const text = `export class Lion extends Critter {
      private constructor(a: boolean, b?: number, c = 1, ...d: string[]) { super(); }
      getMove = (info: CritterInfo) => Action.HOP;
      turns = 0;
      static #count() {}
    }`;
    const { constructors, methods } = await found("Lion", { "Lion.ts": text });
    expect(constructors[0].isPublic).toBe(false);
    expect(constructors[0].parameters.map((p) => p.optional)).toEqual([false, true, true, true]);
    expect(methods).toMatchObject([
      { name: "getMove", line: 3, isPublic: true, parameters: [{ type: "CritterInfo" }] },
      { name: "#count", isStatic: true, isPublic: false },
    ]);
  });

  it("gives a constructor that reads arguments one optional parameter", async () => {
    const text = "export class Bear { constructor() { this.polar = arguments[0]; } }";
    const { constructors } = await found("Bear", { "Bear.js": text });
    expect(constructors[0].parameters).toEqual([{ optional: true }]);
  });
});
