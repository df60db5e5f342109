import type { Program } from "../../../src/hosts/host";
import { declarationFault } from "../../../src/species/checks/constructor";
import { BASES } from "../../../src/worlds/critters/family/family";
import { signatureOf } from "../../../src/worlds/critters/model/description";
import { BEAR, LION } from "../../worlds/critters/checks/animals";
import { READINGS } from "../../worlds/critters/checks/contexts";
import { classOf } from "../../worlds/critters/checks/declarations";

function faultOf(
  path: string,
  constructors: string[],
  {
    methods = [],
    readings = {},
    ...built
  }: Partial<Program> & { methods?: string[]; readings?: object } = {},
) {
  const declaration = classOf(path, methods, constructors);
  const program = {
    declaration,
    ancestors: ["Animal", "Critter"],
    constructors:
      constructors.length > 0 ? declaration.constructors : [{ isPublic: true, parameters: [] }],
    ...built,
  };
  const species = declaration.name === "Bear" ? BEAR : LION;
  return declarationFault(program as Program, signatureOf(species), BASES, {
    ...READINGS,
    ...readings,
  });
}

describe("a constructor", () => {
  it.each([
    ["Lion.java", []],
    ["Lion.java", ["private Lion(int)", "Lion()"]],
    ["Bear.java", ["Bear(boolean)", "Bear()"]],
    ["Bear.java", ["Bear(Boolean)"]],
    ["Bear.java", ["private Bear(Boolean)", "Bear(boolean)"]],
    ["Lion.ts", ["constructor(number?)"]],
    ["Bear.ts", ["constructor(_)"]],
    ["Bear.ts", ["constructor(true | false, number?)"]],
  ])("is accepted in %s as %j", (path, constructors) => {
    expect(faultOf(path, constructors)).toBeUndefined();
  });

  it.each([
    ["Lion.java", "Lion(boolean)", "public Lion()"],
    ["Bear.java", "Bear()", "public Bear(boolean polar)"],
    ["Bear.java", "Bear(int)", "public Bear(boolean polar)"],
    ["Lion.ts", "constructor(number, number?)", "constructor()"],
    ["Bear.ts", "constructor(boolean, number)", "constructor(polar: boolean)"],
    ["Bear.ts", "constructor(number)", "constructor(polar: boolean)"],
    ["Bear.ts", "constructor(string)", "constructor(polar: boolean)"],
    ["Bear.ts", "constructor(Color)", "constructor(polar: boolean)"],
  ])("has the wrong parameters in %s as %s", (file, constructor, wanted) => {
    expect(faultOf(file, [constructor], { methods: ["getColor()"] })).toEqual({
      status: "failed",
      message: `${file.slice(0, 4)} has no constructor that the simulator can call. It needs ${wanted}.`,
      diagnosis: "wrong-parameters",
      at: { file, line: 11 },
    });
  });

  it("may not take a Boolean where the assignment says so", () => {
    const readings = { boxedBoolean: false };
    expect(faultOf("Bear.java", ["Bear(Boolean)"], { readings })?.diagnosis).toBe(
      "wrong-parameters",
    );
    expect(faultOf("Bear.java", ["Bear(boolean)"], { readings })).toBeUndefined();
  });

  it("must be Java's only public one where the assignment says so", () => {
    const readings = { secondConstructor: false };
    expect(faultOf("Lion.java", ["Lion()", "Lion(int)"], { readings })).toMatchObject({
      message: "Lion must have only one public constructor: public Lion().",
      diagnosis: "second-constructor",
    });
    expect(faultOf("Lion.java", ["Lion()", "private Lion(int)"], { readings })).toBeUndefined();
    expect(faultOf("Lion.ts", ["constructor()", "constructor(_)"], { readings })).toBeUndefined();
  });

  it("must be public, whatever the methods are called", () => {
    expect(faultOf("Lion.java", ["private Lion()"], { methods: ["lion()"] })).toMatchObject({
      message:
        "Lion's constructor is not public, so the simulator cannot call it. It needs public Lion().",
      diagnosis: "not-public",
    });
  });

  it("that Java supplies is as public as its class", () => {
    const constructors = [{ isPublic: false, parameters: [] }];
    expect(faultOf("Lion.java", [], { constructors })).toMatchObject({
      message: expect.stringContaining('Write "public" in front of the class.'),
      diagnosis: "not-public",
      at: { line: 1 },
    });
    expect(faultOf("Lion.ts", [], { constructors })?.message).toMatch(
      /^Lion's constructor is not public/,
    );
    expect(faultOf("Bear.java", [])?.diagnosis).toBe("wrong-parameters");
  });

  it.each([
    [
      "Bear.java",
      "bear",
      /needs public Bear\(boolean polar\), but its bear is an ordinary method.\n.*no return type/,
    ],
    ["Bear.ts", "Constructor", /its Constructor is an ordinary method.\n.*spelled constructor/],
  ])("is told from a method of %s called %s", (file, name, message) => {
    expect(faultOf(file, [], { methods: ["getColor()", `${name}(boolean)`] })).toMatchObject({
      message: expect.stringMatching(message),
      diagnosis: "near-miss",
      at: { file, line: 3 },
    });
  });

  it("is not judged where the source does not show it", () => {
    expect(
      faultOf("Bear.ts", [], { ancestors: undefined, constructors: undefined }),
    ).toBeUndefined();
  });
});

describe("a class", () => {
  it("must extend Critter", () => {
    expect(faultOf("Lion.java", ["Lion()"], { ancestors: ["Object"] })).toMatchObject({
      message: "Lion does not extend Critter, so the simulator cannot use it.",
      diagnosis: "not-a-critter",
      at: { file: "Lion.java", line: 1 },
    });
  });

  it("must not be abstract", () => {
    expect(faultOf("Lion.java", ["Lion()"], { isAbstract: true })).toMatchObject({
      message: "Lion is abstract, so the simulator cannot create one.",
      diagnosis: "abstract",
      at: { file: "Lion.java", line: 1 },
    });
  });
});
