import { execSync } from "node:child_process";

const FOLDERS = [
  "species/checks",
  "species/model-check",
  "worlds/critters/checks",
  "worlds/critters/engine",
  "worlds/critters/model-check",
];

// stryker.config.mjs takes one folder a run.
for (const FOLDER of FOLDERS) {
  execSync("stryker run", { stdio: "inherit", env: { ...process.env, FOLDER } });
}
