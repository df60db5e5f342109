import { Color } from "../../../color";
import { colorName, hexOf } from "../engine/colors";
import type { Cell, Grid, HEADINGS, Pose } from "../engine/grid";
import type { Argument, RULES } from "./rules";

export const ASPECTS = ["cells", "home", "position", "value"] as const;
export type Aspect = (typeof ASPECTS)[number];

export const LAYOUT_NAMES = ["open", "pen", "fences", "trail", "maze"] as const;

export const DEFAULT_STEPS = 100_000;

export type Range = { readonly from: number; readonly to: number };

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
}

export interface Signature {
  readonly name: string;
  readonly returns: string;
  readonly parameters: readonly { readonly type: string; readonly name: string }[];
}

/** How a world should end. */
export interface Goal {
  readonly grid: Grid;
  readonly end?: Cell;
  /** As `valueInWords` has it. */
  readonly value: string;
}

/** One world that a program is tried in. */
export interface TestWorld {
  /** Such as `fixed world 2`. */
  readonly name: string;
  readonly grid: Grid;
  /** Absent where the student's class is itself the world. */
  readonly pose?: Pose;
  readonly arguments: readonly Argument[];
  /** Absent where only the model solution can tell. */
  readonly goal?: Goal;
}

/** One class that a student writes. */
export interface Exercise {
  readonly name: string;
  readonly base: "Buggle" | "BuggleWorld";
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
}

export const RUN: Signature = { name: "run", returns: "void", parameters: [] };

/** As the hosts report what a method returns. */
export function valueInWords(value: Argument | undefined): string {
  if (value === undefined) return "nothing";
  if (value instanceof Color) return hexOf(value);
  return typeof value === "string" ? `"${value}"` : String(value);
}

/** Such as `weave(blue, green)`. */
export function callOf({ method }: Exercise, world: TestWorld): string {
  const given = world.arguments.map((one) =>
    one instanceof Color ? colorName(one) : valueInWords(one),
  );
  return `${method.name}(${given.join(", ")})`;
}

/** As in Java. */
export function signatureOf({ name, returns, parameters }: Signature): string {
  return `${returns} ${name}(${parameters.map((one) => `${one.type} ${one.name}`).join(", ")})`;
}
