import process from "node:process";

// Tests read reports as plain text, and picocolors turns colour on wherever `CI` is set.
process.env.NO_COLOR = "1";

/**
 * `*.browser.spec.ts` needs Chromium, `desktop` Xvfb, `workflows` actionlint, `windows` Wine, and
 * `package` the npm registry.
 */
const MAIN = "(?<!\\.browser|\\.desktop|\\.workflows|\\.windows|\\.package)\\.spec\\.ts$";

function project(displayName, testRegex) {
  return {
    displayName,
    roots: ["<rootDir>/spec"],
    testRegex,
    // A global is slow to reach from inside Jest's sandbox, and the checks take twice as long without these.
    sandboxInjectedGlobals: [
      "Math",
      "Number",
      "Array",
      "Object",
      "Int32Array",
      "Infinity",
      "Map",
      "Set",
    ],
    setupFiles: ["<rootDir>/spec/support/optimise-less.ts"],
    transform: { "\\.tsx?$": "<rootDir>/spec/support/strip-types.cjs" },
  };
}

export const mainProject = project("main", MAIN);

export const settings = {
  // Tests start real JVMs, on machines that may be busy. No test asserts on time.
  testTimeout: 240_000,
  maxWorkers: 2,
  testSequencer: "<rootDir>/spec/support/slow-first.cjs",
  collectCoverageFrom: ["src/**/*.ts", "!src/**/*.d.ts"],
  coverageProvider: "v8",
  coverageReporters: ["text-summary", "html"],
};

export default {
  ...settings,
  projects: [
    mainProject,
    project("browser", "\\.browser\\.spec\\.ts$"),
    project("desktop", "\\.desktop\\.spec\\.ts$"),
    project("package", "\\.package\\.spec\\.ts$"),
    project("windows", "\\.windows\\.spec\\.ts$"),
    project("workflows", "\\.workflows\\.spec\\.ts$"),
  ],
};
