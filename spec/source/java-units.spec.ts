import { javaUnits, type JavaUnit } from "../../src/source/java-units";
import { errorsIn } from "./javac";
import { catalogue, NESTED } from "./sources";

async function unitsOf(texts: Record<string, string>): Promise<JavaUnit[]> {
  return javaUnits(await catalogue(texts), NESTED);
}

describe("splitting files", () => {
  it("leaves a clean file as it is", async () => {
    const text = "import java.awt.*;\n\n// Roars.\npublic class Lion extends Critter { }\n";
    expect(await unitsOf({ "Lion.java": text })).toEqual([
      { path: "Lion.java", names: ["Lion"], text },
    ]);
  });

  it("lets a class compile beside a broken one, whose line number is kept", async () => {
    const units = await unitsOf({
      "Animals.java": `package hw; import java.util.*;
        public class Bear extends Critter { List<Turns> turns; char c = '}'; }
        @SuppressWarnings({"unused"}) public class Lion extends Critter {
          int x = ;
        }
        class Turns { };
        class Critter { broken }`,
    });
    expect(errorsIn("Bear", units)).toEqual([]);
    expect(errorsIn("Lion", units)).toMatchObject([{ line: 4 }]);
  });

  it("charges a method after a class's end to that class alone", async () => {
    const text = "class Lion { }\npublic void roar() { }\nclass Bear { }";
    const units = await unitsOf({ "Cats.java": text });
    expect(errorsIn("Lion", units)).not.toEqual([]);
    expect(errorsIn("Bear", units)).toEqual([]);
  });

  it("charges a misspelt modifier to the class that follows it", async () => {
    const [lion, bear] = await unitsOf({ "Cats.java": "class Lion { }\npubic class Bear { }" });
    expect(lion.text).not.toContain("pubic");
    expect(bear.text).toContain("pubic");
  });

  it.each(["class Lion { } }\nclass Bear { }", "class Lion { void f() { }\nclass Bear { }"])(
    "keeps %j whole, since its braces do not balance",
    async (text) => {
      expect(await unitsOf({ "Cats.java": text })).toEqual([
        { path: "Cats.java", names: ["Lion", "Bear"], text },
      ]);
    },
  );

  it("gives no unit for module-info.java or package-info.java", async () => {
    const texts = { "module-info.java": "module a { }", "package-info.java": "@A package a;" };
    expect(await unitsOf(texts)).toEqual([]);
  });

  it("takes, of two different supporting classes, the one nearest to the critters", async () => {
    const texts = {
      "hw8/Turns.java": "class Turns { }",
      "hw9/Turns.java": "class Turns { int n; }",
      "hw9/Lion.java": "class Lion extends Critter { Turns turns; }",
    };
    const paths = (await unitsOf(texts)).map(({ path }) => path);
    expect(paths.sort()).toEqual(["hw9/Lion.java", "hw9/Turns.java"]);
    expect((await catalogue(texts)).notes).toEqual([
      expect.stringContaining("hw9/Turns.java was used"),
    ]);
  });
});

describe("moving to the default package", () => {
  const TURNS = `package util;
    import critters.Critter.Action;
    public class Turns {
      public static final int LIMIT = 4, STEPS[] = {1, 2};
      public enum Side { NEAR, FAR }
      public static Action left() { return Action.LEFT; }
    }`;

  it("keeps imports of the framework working", async () => {
    const units = await unitsOf({
      "Plan.java": `import critters.*;
        import edu.course.Critter;
        import critters.Critter.Action;
        import static critters.Critter.Action.*;
        import static critters.Critter.Neighbor.WALL;
        public class Plan extends Object {
          critters.Critter owner = new critters.Critter();
          Action[] all = { HOP, Action.LEFT, critters.Critter.Action.RIGHT };
          Action after(Action last, Critter.Neighbor front) {
            switch (last) { case LEFT: return RIGHT; default: }
            return switch (last) { case HOP, RIGHT -> front == WALL ? LEFT : HOP; default -> INFECT; };
          }
        }`,
    });
    expect(errorsIn("Plan", units)).toEqual([]);
  });

  it("keeps imports of the student's own packages working, on the same lines", async () => {
    const text = `package animals;
      import util.*;
      import util.Turns.Side;
      import static util.Turns.*;
      import static util.Turns.Side.*;
      import static java.lang.Math.*;
      public class Lion extends critters.Critter {
        Side side = NEAR;
        Action left = left();
        util.Turns turns = new Turns();
        int next(int n) {
          switch (n) { case LIMIT: return STEPS[0]; default: return n > LIMIT ? abs(n) : 0; }
        }
      }`;
    const units = await unitsOf({ "util/Turns.java": TURNS, "animals/Lion.java": text });
    expect(errorsIn("Lion", units)).toEqual([]);
    expect(units[0].text.split("\n")).toHaveLength(text.split("\n").length);
  });

  it("leaves alone a name that the class declares itself, strings and comments", async () => {
    const body = `class Lion {
      static final int LEFT = 1;
      enum Mood { HOP }
      int f(int RIGHT) { return LEFT + RIGHT + "INFECT".length(); } // INFECT
    }`;
    const [unit] = await unitsOf({ "Lion.java": `import static a.Critter.Action.*;\n${body}` });
    expect(unit.text.trim()).toBe(body);
  });

  it("leaves the platform's imports and unknown ones to the compiler", async () => {
    const text = "import java.awt.Point;\nimport jav.util.*;\nclass Lion { }";
    const [lion] = await unitsOf({ "Lion.java": text, "Point.java": "class Point { }" });
    expect(lion.text).toBe(text);
  });
});
