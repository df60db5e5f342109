import { BIRTH, COLOR, MOVE, TEXT } from "../../../src/species/api/methods";
import { methodSourceOf } from "../../../src/species/checks/method-source";
import { METHODS } from "../../../src/worlds/critters/family/family";
import { classOf } from "../../worlds/critters/checks/declarations";

const at = (file: string, line: number) => ({ at: { file, line } });

describe("what the source says of a method", () => {
  it("places a birth at the constructor, or else at the class", () => {
    expect(methodSourceOf([classOf("Lion.java", [], ["Lion()"])], true, METHODS[BIRTH])).toEqual(
      at("Lion.java", 11),
    );
    expect(methodSourceOf([classOf("Lion.java")], true, METHODS[BIRTH])).toEqual(
      at("Lion.java", 1),
    );
  });

  it.each([
    ["Lion.java", "getMove(CritterInfo)", MOVE],
    ["Lion.java", "getMove(final course.CritterInfo)", MOVE],
    ["Lion.java", "getColor()", COLOR],
    ["Lion.ts", "getMove()", MOVE],
  ])("finds in %s the method %s, beside any near miss", (file, signature, method) => {
    const own = classOf(file, ["getmove()", signature]);
    expect(methodSourceOf([own], true, METHODS[method])).toEqual(at(file, 3));
  });

  it.each([
    ["getcolor()", COLOR, /called getcolor, so the simulator never calls it. .* exactly getColor,/],
    ["getColour()", COLOR, /called getColour/],
    ["static toString()", TEXT, /^Its toString is static, so the simulator never calls it.$/],
    ["getMove()", MOVE, /other parameters .* It must take one CritterInfo.$/],
    ["getMove(_)", MOVE, /other parameters/],
    ["getColor(CritterInfo)", COLOR, /other parameters .* It must take none.$/],
  ])("calls %s a near miss", (signature, method, words) => {
    expect(
      methodSourceOf([classOf("Lion.java", ["other()", signature])], true, METHODS[method]),
    ).toEqual({
      ...at("Lion.java", 3),
      missing: { diagnosis: "near-miss", words: expect.stringMatching(words) },
    });
  });

  it("says that a class with nothing like it gets Critter's", () => {
    const own = classOf("Lion.java", ["getColours()"]);
    expect(methodSourceOf([own], true, METHODS[COLOR])).toEqual({
      ...at("Lion.java", 1),
      missing: {
        diagnosis: "not-overridden",
        words: "It has no getColor method of its own, so it gets the one from Critter.",
      },
    });
    expect(methodSourceOf([own], false, METHODS[COLOR])).toEqual(at("Lion.java", 1));
  });

  it("finds an inherited method, unless a near miss comes before it", () => {
    const cat = classOf("Cat.java", ["getcolor()", "getColor()"]);
    const line = (methods: string[]) => [
      classOf("Lion.java", methods),
      cat,
      classOf("Pet.java", ["getcolor()"]),
    ];
    expect(methodSourceOf(line([]), true, METHODS[COLOR])).toEqual(at("Cat.java", 3));
    expect(methodSourceOf(line(["getcolor()"]), true, METHODS[COLOR])).toMatchObject({
      ...at("Lion.java", 2),
      missing: { diagnosis: "near-miss" },
    });
  });

  it("misses nothing where a superclass cannot be read", () => {
    const line = [
      classOf("Lion.ts", ["getcolor()"]),
      { ...classOf("Cat.ts"), opaque: true as const },
    ];
    expect(methodSourceOf(line, true, METHODS[COLOR])).toEqual(at("Lion.ts", 1));
  });
});
