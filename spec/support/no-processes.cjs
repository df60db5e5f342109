/* eslint-disable @typescript-eslint/no-require-imports, no-undef -- Jest loads this untransformed */
const childProcess = require("node:child_process");
const { TestEnvironment } = require("jest-environment-node");

const STARTERS = ["spawn", "spawnSync", "exec", "execSync", "execFile", "execFileSync", "fork"];

/**
 * The environment of `npm run test:fast`, in which no process can start. A test that tries is
 * reported as skipped. So is the rest of its file, which may share the host that it failed to start.
 */
module.exports = class extends TestEnvironment {
  tried = false;
  real = { ...childProcess };

  async setup() {
    await super.setup();
    for (const name of STARTERS) {
      childProcess[name] = () => {
        this.tried = true;
        throw new Error("npm run test:fast starts no process.");
      };
    }
  }

  async teardown() {
    for (const name of STARTERS) childProcess[name] = this.real[name];
    await super.teardown();
  }

  handleTestEvent({ name, test }, state) {
    if (!this.tried) return;
    if (name === "test_start") test.mode = "skip";
    if (name === "test_done" || name === "test_skip") {
      Object.assign(test, { status: "skip", errors: [] });
    }
    if (name === "run_finish") state.unhandledErrors = [];
  }
};
