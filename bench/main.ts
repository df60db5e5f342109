import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import path from "node:path";

/* `npm run bench` runs every benchmark, and `npm run bench -- class worlds` those that are named. */

const NOT_BENCHMARKS = ["main", "sweep"];
const FIRST = "class";

async function main(): Promise<void> {
  const all = readdirSync(__dirname)
    .filter((file) => file.endsWith(".ts"))
    .map((file) => path.basename(file, ".ts"))
    .filter((name) => !NOT_BENCHMARKS.includes(name))
    .sort((a, b) => Number(b === FIRST) - Number(a === FIRST));
  const named = process.argv.slice(2);
  const unknown = named.find((name) => !all.includes(name));
  if (unknown)
    throw new Error(`There is no benchmark "${unknown}". Choose from ${all.join(", ")}.`);
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`);
  for (const name of named.length > 0 ? named : all) {
    console.log(`\n== ${name}`);
    await ((await import(`./${name}`)) as { run(): Promise<void> }).run();
  }
}

main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
});
