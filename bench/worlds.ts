import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import path from "node:path";
import { findJdk } from "../src/hosts/java/jdk";
import type { SimulationResult } from "../src/grading/simulation";
import { inScratch, MAIN, ROOT } from "./support/measure";

const SETTING = { width: 60, height: 40, each: 30, rounds: 1000 };
const WORLDS = Number(process.env.BENCH_WORLDS ?? 300);
/** Played first on both sides, and not counted. */
const WARM_UP = Math.ceil(WORLDS / 4);
const TIMES = 3;
/** Standard errors, by which the means of two simulators with the same rules may differ. */
const MOST_ERRORS = 5.5;

const SUBMISSION = path.join(ROOT, "student-submissions/all-correct-java");

interface Row {
  readonly title: string;
  readonly species: readonly string[];
  /** A host asks students' critters for colour and text in each round, and so the baseline does. */
  readonly students: boolean;
  readonly target: number;
}

const ROWS: readonly Row[] = [
  {
    title: "Built-in species",
    species: ["Bear", "Lion", "Tiger", "FlyTrap", "Food"],
    students: false,
    target: 2.5,
  },
  {
    title: "Students' Java species, verified",
    species: ["Bear", "Lion", "Tiger", "Husky"],
    students: true,
    target: 1.3,
  },
];

async function compileBaseline(classes: string): Promise<void> {
  const api = ["api", "editions/infect-count"].map((folder) =>
    path.join(ROOT, "src/worlds/critters/drivers/java", folder),
  );
  const critters = [...api, SUBMISSION].flatMap((folder) =>
    readdirSync(folder).map((file) => path.join(folder, file)),
  );
  const own = ["Simulator.java", "Worlds.java"].map((file) =>
    path.join(__dirname, "baseline", file),
  );
  execFileSync((await findJdk()).javac, ["-d", classes, ...critters, ...own]);
}

async function baseline(row: Row, classes: string): Promise<{ seconds: number; means: number[] }> {
  const { species, students: shown } = row;
  const settings = { ...SETTING, species: species.join(), shown, warmUp: WARM_UP, worlds: WORLDS };
  const properties = Object.entries(settings).map(([name, value]) => `-D${name}=${value}`);
  const printed = execFileSync((await findJdk()).java, [...properties, "-cp", classes, "Worlds"]);
  return JSON.parse(printed.toString()) as { seconds: number; means: number[] };
}

function simulate(
  row: Row,
  worlds: number,
  cwd: string,
): { seconds: number; outcome: SimulationResult } {
  const { width, height, each, rounds } = SETTING;
  const flags = { size: `${width}x${height}`, each, rounds, worlds, species: row.species.join() };
  const args = [
    ...Object.entries(flags).map(([name, value]) => `--${name}=${value}`),
    ...(row.students ? ["--from", SUBMISSION] : []),
  ];
  const start = performance.now();
  const printed = execFileSync(process.execPath, [MAIN, "simulate", "--json", ...args], { cwd });
  const seconds = (performance.now() - start) / 1000;
  return { seconds, outcome: JSON.parse(printed.toString()) as SimulationResult };
}

function requireSameRules({ population }: SimulationResult, means: readonly number[]): void {
  // A weak species takes over a world too rarely for that to show in its deviation.
  const rare = (2 * SETTING.each * means.length) / WORLDS;
  Object.entries(population).forEach(([name, { mean, sd }], index) => {
    if (Math.abs(mean - means[index]) <= rare + MOST_ERRORS * sd * Math.sqrt(2 / WORLDS)) return;
    throw new Error(`${name} ends at ${mean} in simulate, and at ${means[index]} in the baseline.`);
  });
}

async function compare(row: Row, scratch: string): Promise<void> {
  const moves = WORLDS * SETTING.rounds * SETTING.each * row.species.length;
  const pairs: { ours: number; plain: number }[] = [];
  // This builds the Java host, which happens once on a machine.
  simulate(row, 1, scratch);
  for (let time = 0; time < TIMES; time++) {
    const plain = await baseline(row, scratch);
    const warmUp = simulate(row, WARM_UP, scratch);
    const whole = simulate(row, WARM_UP + WORLDS, scratch);
    requireSameRules(whole.outcome, plain.means);
    pairs.push({ ours: moves / (whole.seconds - warmUp.seconds), plain: moves / plain.seconds });
  }
  const { ours, plain } = pairs.sort((a, b) => a.ours / a.plain - b.ours / b.plain)[TIMES >> 1];
  console.log(
    `${row.title}: ${(ours / 1e6).toFixed(1)} million moves a second, and the plain simulator ` +
      `${(plain / 1e6).toFixed(1)}: ${(ours / plain).toFixed(1)} times (target: ${row.target})`,
  );
}

export function run(): Promise<void> {
  return inScratch(async (scratch) => {
    await compileBaseline(scratch);
    for (const row of ROWS) await compare(row, scratch);
  });
}
