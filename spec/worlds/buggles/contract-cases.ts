/*
 * Each case is a sentence, code that is both Java and TypeScript, and what the code says. `b` is a
 * new buggle in an empty 9x9 world, `at(x, y)` names a cell's colour, and a complaint ends the
 * case with its message and the state of `b`.
 */

const state = (x: number, y: number, heading: string, rgb = "r=255,g=0,b=0", brush = true) =>
  `[position = (${x}, ${y}); heading = ${heading}; color = java.awt.Color[${rgb}]; brushDown? ${brush}]`;
const NEW = state(1, 1, "EAST");
const FORWARD = "FORWARD: Can't move through wall!";
const BACKWARD = "BACKWARD: Can't move through wall!";

/** Makes `w` the current world, and `b` a buggle in it. */
const inWorld = (type: string) =>
  `var w = new ${type}(); BuggleWorld.runAsApplication(w, "title"); b = new Buggle();`;
const PLAIN = inWorld("BuggleWorld");

// prettier-ignore
export const CASES: [sentence: string, code: string, ...said: string[]][] = [
  ["a new buggle is at (1,1), facing east, red, with its brush down", "say(b.getPosition()); say(b.getHeading() == Direction.EAST); say(b.getColor() == Color.red); say(b.isBrushDown());", "Location(x=1,y=1)", "true", "true", "true"],
  ["a new buggle joins the current world", `${inWorld("Small")} b.forward(5);`, FORWARD, state(3, 1, "EAST")],
  ["making another world does not make it current", "var w = new BuggleWorld(); b.dropBagel(); say(new Buggle().isOverBagel()); say(new Buggle(w).isOverBagel());", "true", "false"],
  ["a buggle can be made at a cell or in a colour", "say(new Buggle(2, 3)); say(new Buggle(Color.blue));", state(2, 3, "EAST"), state(1, 1, "EAST", "r=0,g=0,b=255")],
  ["a buggle cannot be made off the grid", "new Buggle(10, 1);", "Buggle: Location not in grid -- Location(x=10,y=1)", NEW],
  ["forward takes one step along the heading", "b.forward(); say(b); b.left(); b.forward(); say(b);", state(2, 1, "EAST"), state(2, 2, "NORTH")],
  ["forward complains at a wall", "b.right(); b.forward();", FORWARD, state(1, 1, "SOUTH")],
  ["a step that complains paints nothing", "try { b.backward(); } finally { say(at(1, 1)); }", "white", BACKWARD, NEW],
  ["forward(n) paints the cells that it leaves", "b.forward(3); say(b); say(at(1, 1) + at(3, 1) + at(4, 1));", state(4, 1, "EAST"), "redredwhite"],
  ["forward(n) keeps the steps before a wall", "try { b.forward(20); } finally { say(at(8, 1) + at(9, 1)); }", "redwhite", FORWARD, state(9, 1, "EAST")],
  ["backward steps back and keeps the heading", "b.forward(2); b.backward(); say(b);", state(2, 1, "EAST")],
  ["backward ignores a wall in front", "b.forward(8); b.backward(); say(b); say(at(9, 1));", state(8, 1, "EAST"), "red"],
  ["backward(n) takes n steps", "b.forward(5); b.backward(3); say(b);", state(3, 1, "EAST")],
  ["backward(n) stops at a wall, with its heading as it was", "b.forward(2); b.backward(5);", BACKWARD, NEW],
  ["no steps do nothing", "b.forward(0); b.backward(0); say(b); say(at(1, 1));", NEW, "white"],
  ["negative steps go the other way, with that way's complaint", "b.backward(-2); say(b); b.forward(-3);", state(3, 1, "EAST"), BACKWARD, NEW],
  ["several steps never call an overridden single step", "b = new Stubborn(); b.forward(2); b.backward(-1); say(b);", state(4, 1, "EAST")],
  ["left and right turn by 90 degrees and paint nothing", "b.left(); say(b.getHeading()); b.left(); say(b.getHeading()); b.right(); b.right(); b.right(); say(b.getHeading()); say(at(1, 1));", "NORTH", "WEST", "SOUTH", "white"],
  ["a raised brush leaves no trail, and a lowered one does", "b.brushUp(); b.forward(); b.brushDown(); b.forward(); say(at(1, 1) + at(2, 1));", "whitered"],
  ["setBrushDown moves the brush", "b.setBrushDown(false); say(b.isBrushDown()); b.setBrushDown(true); say(b.isBrushDown());", "false", "true"],
  ["isFacingWall sees only the wall in front", "say(b.isFacingWall()); b.right(); say(b.isFacingWall());", "false", "true"],
  ["a dropped bagel stays in its cell until it is picked up", "say(b.isOverBagel()); b.dropBagel(); b.forward(); say(b.isOverBagel()); b.backward(); say(b.isOverBagel()); b.pickUpBagel(); say(b.isOverBagel());", "false", "false", "true", "false"],
  ["a second bagel in a cell is a complaint", "b.dropBagel(); b.dropBagel();", "dropBagel: already a bagel in this cell!", NEW],
  ["picking up no bagel is a complaint", "b.pickUpBagel();", "pickUpBagel: no bagel to pick up!", NEW],
  ["a cell is white until paintCell paints it, even with the brush up", "say(b.getCellColor() == Color.white); b.brushUp(); b.paintCell(Color.blue); say(b.getCellColor() == Color.blue);", "true", "true"],
  ["setCellColor paints, and leaving paints over it", "b.setCellColor(Color.blue); say(at(1, 1)); b.forward(); say(at(1, 1));", "blue", "red"],
  ["paint leaves bagels and text alone", 'b.dropBagel(); b.dropString("a"); b.paintCell(Color.blue); say(b.isOverBagel()); say(b.pickUpString());', "true", "a"],
  ["dropInt replaces a number", "b.dropInt(1); b.dropInt(-7); say(b.isOverInt()); say(b.pickUpInt() + 1); say(b.isOverString());", "true", "-6", "false"],
  ["dropString replaces a string", 'b.dropString("a"); b.dropString("é b"); say(b.isOverInt()); say(b.pickUpString());', "false", "é b"],
  ["numbers and strings share one slot", 'b.dropString("a"); b.dropInt(7); say(b.pickUpString()); b.dropInt(1); b.dropString("8"); say(b.pickUpInt());', "7", "8"],
  ["text too large for an int is no int", 'b.dropString("2147483648"); b.pickUpInt();', "pickUpInt: no int to pick up!", NEW],
  ["empty text is none", 'b.dropString(""); b.pickUpString();', "pickUpString: no string to pick up!", NEW],
  ["changing the returned point does not move the buggle", "var p = b.getPosition(); p.x = 5; p.translate(1, 1); say(b);", NEW],
  ["setPosition copies its point and paints nothing", "var p = new Point(3, 4); b.setPosition(p); p.x = 9; say(b); say(at(1, 1) + at(3, 4));", state(3, 4, "EAST"), "whitewhite"],
  ["setPosition ignores walls", `${PLAIN} w.addVerticalWall(1, 0); b.setPosition(new Location(2, 1)); say(b);`, state(2, 1, "EAST")],
  ["setPosition complains off the grid, and stays put", "b.setPosition(new Location(0, 1));", "SETPOSITION: Location not in grid -- Location(x=0,y=1)", NEW],
  ["setHeading changes the heading", "b.setHeading(Direction.WEST); say(b.getHeading() == Direction.WEST);", "true"],
  ["setColor changes the buggle and its later trail only", "b.setColor(Color.blue); say(b.getColor() == Color.blue); say(at(1, 1)); b.forward(); say(at(1, 1));", "true", "white", "blue"],
  ["toString gives the whole state", "b.setColor(new Color(1, 2, 3)); b.brushUp(); say(b.toString());", state(1, 1, "EAST", "r=1,g=2,b=3", false)],
  ...["setColor", "paintCell", "setHeading", "setPosition", "dropString"].map((method): (typeof CASES)[number] =>
    [`${method} complains of null`, `b.${method}(null);`, `${method}: the argument is null`, NEW]),
  ["buggles share a cell and never block each other", "var c = new Buggle(2, 1); say(b.withCompanion()); b.forward(); say(b.withCompanion());", "false", "true"],
  ["directions turn, compare and give steps", "var d = Direction.NORTH; say(d.left()); say(d.right()); say(d.opposite()); say(d.equals(Direction.NORTH)); say(d.toLocation()); say(d.translate(20, new Point(1, 1)));", "WEST", "EAST", "SOUTH", "true", "Location(x=0,y=1)", "Location(x=1,y=21)"],
  ["locations add, and are equal by value", "var p = new Location(1, 2); say(p.add(p)); say(p.equals(new Location(1, 2))); say(p.equals(p.add(p))); say(p.toPoint());", "Location(x=2,y=4)", "true", "false", "java.awt.Point[x=1,y=2]"],
  ["a world is set up, then reset, then run", `${inWorld("Small")} say(w.cols + "x" + w.rows); say(w.order);`, "3x2", "setup reset run"],
  ["the size cannot be set after the reset", `${PLAIN} w.setDimensions(4, 4);`, "setDimensions: call it in setup(), or before super.reset()", NEW],
  ["a side cannot be below 1", "new BuggleWorld().setDimensions(0, 4);", "setDimensions: each side must be from 1 to 1000", NEW],
  ["a vertical wall is east of (x, y+1), and blocks both ways", `${PLAIN} w.addVerticalWall(2, 0); say(w.isVerticalWallAt(2, 0)); say(w.isVerticalWallAt(2, 1)); say(new Buggle(2, 1).isFacingWall()); b = new Buggle(4, 1); b.backward(2);`, "true", "false", "true", BACKWARD, state(3, 1, "EAST")],
  ["a horizontal wall is north of (x+1, y)", `${PLAIN} w.addHorizontalWall(0, 2); say(w.isHorizontalWallAt(0, 2)); b.left(); b.forward(5);`, "true", FORWARD, state(1, 2, "NORTH")],
  ["the border is all wall", `${PLAIN} say(w.isVerticalWallAt(0, 8) && w.isVerticalWallAt(9, 0) && w.isHorizontalWallAt(8, 0) && w.isHorizontalWallAt(0, 9));`, "true"],
  ["a vertical wall off the grid is a complaint", `${PLAIN} w.addVerticalWall(9, 9);`, "addVerticalWall: no wall can be at (9, 9)", NEW],
  ["a horizontal wall off the grid is a complaint", `${PLAIN} w.addHorizontalWall(9, 0);`, "addHorizontalWall: no wall can be at (9, 0)", NEW],
  ["a world adds and removes bagels, twice without harm", `${PLAIN} var p = new Location(1, 1); w.addBagel(1, 1); w.addBagel(p); say(b.isOverBagel()); w.removeBagel(p); w.removeBagel(1, 1); say(w.isBagelAt(p));`, "true", "false"],
  ["reset clears paint, bagels, inner walls and buggles", `${PLAIN} w.markTrail(new Location(1, 1), Color.blue); say(at(1, 1)); b.dropBagel(); w.addVerticalWall(1, 0); w.reset(); var c = new Buggle(); say(c.withCompanion() || c.isOverBagel() || c.isFacingWall()); say(at(1, 1));`, "blue", "false", "white"],
  ["a TickBuggle repeats its tick", "var t = new Ticker(); t.tick1024(); t.tick2(); say(t.ticks);", "1026"],
  // The first three of new java.util.Random(42).nextInt() are -1170105035, 234785527, -1360544799.
  ["a Randomizer draws as java.util.Random does", "var r = new Randomizer(42); say(r.intBetween(1, 100)); say(r.intBetween(0, 9)); say(r.flip());", "36", "7", "false"],
];

const switched = CASES.map(([, code], index) => `case ${index}: { ${code} } break;`).join("\n");

export const PROGRAMS = {
  "Cases.java": `import java.awt.*;
    public class Cases extends Buggle {
      String said = "";
      void say(Object thing) { said += thing + "\\n"; }
      String at(int x, int y) {
        Color color = new Buggle(x, y).getCellColor();
        return color == Color.RED ? "red" : color == Color.BLUE ? "blue" : color == Color.WHITE ? "white" : "?";
      }
      String attempt(int which) {
        Buggle b = new Buggle();
        try { switch (which) { ${switched} } } catch (BuggleException e) { say(e.getMessage()); say(b); }
        return said;
      }
    }
    class Small extends BuggleWorld {
      String order = "";
      public void setup() { setDimensions(3, 2); order += "setup"; }
      public void reset() { super.reset(); order += " reset"; }
      public void run() { order += " run"; }
    }
    class Stubborn extends Buggle { public void forward() {} public void backward() {} }
    class Ticker extends TickBuggle { int ticks; public void tick() { ticks++; } }`,
  "Cases.ts": `import { Buggle, BuggleException, BuggleWorld, Color, Point } from "critter-grader";
    import { Direction, Location, Randomizer, TickBuggle } from "critter-grader/buggles";
    export class Cases extends Buggle {
      attempt(which: number): string {
        let said = "";
        const say = (thing: unknown) => (said += thing + "\\n");
        const at = (x: number, y: number) => {
          const color = new Buggle(x, y).getCellColor();
          return color == Color.RED ? "red" : color == Color.BLUE ? "blue" : color == Color.WHITE ? "white" : "?";
        };
        let b = new Buggle();
        try { switch (which) { ${switched} } } catch (e) {
          if (!(e instanceof BuggleException)) throw e;
          say(e.message); say(b);
        }
        return said;
      }
    }
    class Small extends BuggleWorld {
      order = "";
      setup() { this.setDimensions(3, 2); this.order += "setup"; }
      reset() { super.reset(); this.order += " reset"; }
      run() { this.order += " run"; }
    }
    class Stubborn extends Buggle {
      forward(n?: number) { if (n !== undefined) super.forward(n); }
      backward(n?: number) { if (n !== undefined) super.backward(n); }
    }
    class Ticker extends TickBuggle { ticks = 0; tick() { this.ticks++; } }`,
};
