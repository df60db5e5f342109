import { z } from "zod";
import { readRecordingFile } from "../../../assignment/recording-file";
import { Color } from "../../../color";
import { UsageError } from "../../../usage-error";
import { colorText } from "../engine/colors";
import { Grid, LONGEST_SIDE } from "../engine/grid";
import { argumentOf } from "../generation/test-worlds";
import type { ClassOutline, Exercise, Signature, TestWorld } from "../model/exercise";

/* The stored format of an exercise's worlds and how they end. It holds none of the model's code. */

const RECORDING_VERSION = 1;

const side = z.int().min(1).max(LONGEST_SIDE);
const keys = z.array(z.int());
const grid = z
  .object({
    cols: side,
    rows: side,
    eastWalls: keys,
    northWalls: keys,
    bagels: keys,
    colors: z.array(z.tuple([z.int(), z.int().min(0).max(0xffffff)])),
    texts: z.array(z.tuple([z.int(), z.string()])),
  })
  .transform((data) => Grid.from(data));
const cell = z.object({ x: side, y: side });
const pose = cell.extend({ heading: z.int().min(0).max(3) });
const name = z.string().regex(/^[\p{L}\p{N}_$]+$/u);
const parameters = z.array(z.object({ type: z.string(), name: z.string() }));

const world = z.object({
  name: z.string(),
  grid,
  pose: pose.optional(),
  arguments: z.array(z.union([z.int(), z.boolean(), z.string()])),
  parameters: z.array(z.tuple([z.string(), z.string()])).optional(),
  laidOut: z.object({ grid, buggles: z.array(pose) }).optional(),
  goal: z.object({
    grid: grid.optional(),
    end: cell.optional(),
    buggles: z.array(pose).optional(),
    value: z.string().optional(),
  }),
});

const outline = z.object({
  name,
  superclass: name.optional(),
  constructors: z.array(z.object({ parameters, passed: z.array(z.string()) })),
  methods: z.array(
    z.object({ name, returns: z.string(), parameters, isStatic: z.boolean().optional() }),
  ),
});

const recording = z.object({
  recordingVersion: z.literal(RECORDING_VERSION),
  seed: z.string(),
  worlds: z.array(world).min(1),
  outlines: z.array(outline),
});

export function recordingText(
  seed: string,
  worlds: readonly TestWorld[],
  outlines: readonly ClassOutline[],
): string {
  const data = { recordingVersion: RECORDING_VERSION, seed, worlds, outlines };
  const stored = (_: string, value: unknown): unknown =>
    value instanceof Grid ? value.data() : value instanceof Color ? colorText(value) : value;
  return `${JSON.stringify(data, stored)}\n`;
}

/** Throws a `UsageError` for a file that cannot be used. */
export function readRecording(
  file: string,
  base: Exercise["base"],
  method: Signature,
): Pick<Exercise, "seed" | "fixed" | "outlines"> {
  const { seed, worlds, outlines } = readRecordingFile(file, RECORDING_VERSION, recording);
  const misfit = (): never => {
    throw new UsageError(`${file} was recorded for another method than ${method.name}.`);
  };
  const fixed = worlds.map((one) => {
    if (one.arguments.length !== method.parameters.length) misfit();
    if ((one.pose === undefined) !== (base === "BuggleWorld")) misfit();
    const given = method.parameters.map(
      ({ type }, index) => argumentOf(type, one.arguments[index]) ?? misfit(),
    );
    return { ...one, arguments: given };
  });
  return { seed, fixed, outlines };
}
