import { Color } from "../../../color";
import { colorName, hexOf } from "../engine/colors";
import type { Cell, Grid, HEADINGS, Pose, Scene } from "../engine/grid";
import type { NamedTexts } from "../protocol/messages";
import type { Argument, RULES } from "./rules";

export const ASPECTS = ["cells", "home", "position", "value"] as const;
export type Aspect = (typeof ASPECTS)[number];

export const LAYOUT_NAMES = ["open", "pen", "fences", "trail", "maze"] as const;

export const DEFAULT_STEPS = 100_000;

export type Range = { readonly from: number; readonly to: number };

type Plain = number | boolean | string;

/** How to make worlds from a seed. */
export interface RandomWorlds {
  readonly count: number;
  readonly layout: (typeof LAYOUT_NAMES)[number];
  readonly cols: number | Range;
  readonly rows: number | Range;
  readonly radius?: string;
  readonly bagels: number;
  readonly at: "corner" | "center" | "any";
  readonly heading: (typeof HEADINGS)[number] | "any";
  readonly arguments: readonly (number | boolean | string | Range)[];
  readonly parameters?: Readonly<Record<string, Plain | Range | readonly Plain[]>>;
}

export interface Signature {
  readonly name: string;
  readonly returns: string;
  readonly parameters: readonly { readonly type: string; readonly name: string }[];
}

/** What a starter shows of a class that students write. Its types are Java's. */
export interface ClassOutline {
  readonly name: string;
  readonly superclass?: string;
  readonly constructors: readonly {
    readonly parameters: Signature["parameters"];
    /** The parameters that it passes on to `super`. */
    readonly passed: readonly string[];
  }[];
  readonly methods: readonly (Signature & { readonly isStatic?: boolean })[];
}

/** How a world should end. What only a hidden check may know is absent for students. */
export interface Goal {
  readonly grid?: Grid;
  readonly end?: Cell;
  /** Where the model's buggles end, or the one that is drawn. */
  readonly buggles?: readonly Pose[];
  /** As `valueInWords` has it. */
  readonly value?: string;
}

/** One world that a program is tried in. */
export interface TestWorld {
  /** Such as `fixed world 2`. */
  readonly name: string;
  readonly grid: Grid;
  /** Absent where the student's class is itself the world. */
  readonly pose?: Pose;
  readonly arguments: readonly Argument[];
  /** Values for a `ParameterFrame`, in the place of those that the program sets. */
  readonly parameters?: NamedTexts;
  /** Where the class is itself the world: what the model has laid out when its `run` begins. */
  readonly laidOut?: Scene;
  /** Absent where only the model solution can tell. */
  readonly goal?: Goal;
}

/** One class that a student writes. */
export interface Exercise {
  readonly name: string;
  readonly base: "Buggle" | "BuggleWorld";
  /** `base`, or a class that is built on it. */
  readonly superclass: string;
  /** The class is the course's own, and students write the classes that it uses. */
  readonly isSupplied?: boolean;
  readonly method: Signature;
  readonly task?: string;
  /** The first is charged for a run that does not finish. */
  readonly aspects: readonly Aspect[];
  readonly mayJump: boolean;
  readonly steps: number;
  readonly fixed: readonly TestWorld[];
  readonly random?: RandomWorlds;
  readonly rule?: keyof typeof RULES;
  /** An absolute path. */
  readonly model?: string;
  /** The absolute path of the recording that `fixed` was read from. */
  readonly recording?: string;
  /** Set for a recording, whose worlds are right only under the seed that it was made with. */
  readonly seed?: string;
  /** The other classes that students write, as a recording has them. */
  readonly outlines?: readonly ClassOutline[];
}

export const RUN: Signature = { name: "run", returns: "void", parameters: [] };

/** As the hosts report what a method returns. */
export function valueInWords(value: Argument | undefined): string {
  if (value === undefined) return "nothing";
  if (value instanceof Color) return hexOf(value);
  return typeof value === "string" ? `"${value}"` : String(value);
}

/** Such as `length = 4, color = red`. */
export function namedInWords(texts: NamedTexts): string {
  return texts.map(([name, text]) => `${name} = ${text}`).join(", ");
}

/** Such as `weave(blue, green)`, or `run() and length = 4`. */
export function callOf({ method }: Exercise, world: TestWorld): string {
  const given = world.arguments.map((one) =>
    one instanceof Color ? colorName(one) : valueInWords(one),
  );
  const parameters = world.parameters?.length ? ` and ${namedInWords(world.parameters)}` : "";
  return `${method.name}(${given.join(", ")})${parameters}`;
}

/** The world as the method finds it. */
export function startOf({ laidOut, grid, pose }: TestWorld): Scene {
  return laidOut ?? { grid, buggles: pose ? [pose] : [] };
}

/** The world without what these checks expect. */
export function withoutAspects<World extends TestWorld>(
  world: World,
  hidden: readonly Aspect[],
): World {
  const unless = <T>(aspect: Aspect, value: T): T | undefined =>
    hidden.includes(aspect) ? undefined : value;
  const { goal } = world;
  return {
    ...world,
    // A world may do its drawing before `run`.
    laidOut: unless("cells", world.laidOut),
    goal: goal && {
      grid: unless("cells", goal.grid),
      end: unless("position", goal.end),
      buggles: unless("position", unless("cells", goal.buggles)),
      value: unless("value", goal.value),
    },
  };
}

/** The exercise's aspects whose checks are among these ids. */
export function aspectsAmong({ name, aspects }: Exercise, ids: readonly string[]): Aspect[] {
  return aspects.filter((aspect) => ids.includes(`${name}/${aspect}`));
}

/** The buggles to draw in the expected world. `heading` is for one of which only the cell is known. */
export function expectedBuggles(
  aspects: readonly Aspect[],
  { pose, goal }: TestWorld,
  heading = pose?.heading ?? 0,
): readonly Pose[] {
  if (pose && aspects.includes("home")) return [pose];
  if (goal?.buggles) return goal.buggles;
  return goal?.end && aspects.includes("position") ? [{ ...goal.end, heading }] : [];
}

/** As in Java. */
export function signatureOf({ name, returns, parameters }: Signature): string {
  return `${returns} ${name}(${parameters.map((one) => `${one.type} ${one.name}`).join(", ")})`;
}
