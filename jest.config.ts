import type { Config } from "jest";

/** `*.browser.spec.ts` needs Chromium and `*.workflows.spec.ts` actionlint. The rest need a JDK. */
function project(displayName: string, testRegex: string): Config {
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
    transform: { "\\.tsx?$": ["ts-jest", { tsconfig: { rootDir: ".", incremental: false } }] },
  };
}

const config: Config = {
  projects: [
    project("main", "(?<!\\.browser|\\.workflows)\\.spec\\.ts$"),
    project("browser", "\\.browser\\.spec\\.ts$"),
    project("workflows", "\\.workflows\\.spec\\.ts$"),
  ] as Config["projects"],
  // Tests start real JVMs, on machines that may be busy. No test asserts on time.
  testTimeout: 240_000,
  maxWorkers: 2,
  testSequencer: "<rootDir>/spec/support/slow-first.cjs",
};

export default config;
