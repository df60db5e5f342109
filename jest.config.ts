import type { Config } from "jest";

const config: Config = {
  roots: ["<rootDir>/spec"],
  testMatch: ["**/*.spec.ts"],
  transform: { "\\.ts$": ["ts-jest", { tsconfig: { rootDir: ".", incremental: false } }] },
  // Tests start real JVMs, on machines that may be busy. No test asserts on time.
  testTimeout: 240_000,
  maxWorkers: 2,
};

export default config;
