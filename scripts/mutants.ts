import { execSync } from "node:child_process";

// stryker.config.mjs takes one folder a run.
for (const FOLDER of ["engine", "checks", "model-check"]) {
  execSync("stryker run", { stdio: "inherit", env: { ...process.env, FOLDER } });
}
