import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

/** Keeps the files under `files` from importing the named folders of `src`. */
function apart(files, folders, more = []) {
  const layers = {
    regex: `^\\.\\./(.*/)?(${folders.join("|")})/`,
    message: "See docs/architecture.md.",
  };
  return { files, rules: { "no-restricted-imports": ["error", { patterns: [layers, ...more] }] } };
}

const WORLDS = ["critters", "buggles", "game-plans"];
const noNode = { regex: "^node:", message: "Engines run in the browser too." };

export default defineConfig(
  { ignores: ["dist", "reports", "coverage", "fixtures", "student-submissions", "templates"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
  apart(["src/source/**"], ["intake", "grading", "hosts", "worlds", "style", "reports", "cli"]),
  apart(["src/intake/**"], ["grading", "hosts", "worlds", "style", "reports", "cli"]),
  apart(["src/hosts/**"], ["intake", "grading", "worlds", "style", "reports", "cli"]),
  apart(["src/style/**"], ["intake", "hosts", "worlds", "reports", "cli"]),
  apart(["src/grading/**"], ["worlds", "reports", "cli"]),
  apart(["src/reports/**"], ["intake", "hosts", "worlds", "cli"]),
  apart(["src/viewer/**"], ["worlds", "cli"]),
  ...WORLDS.flatMap((world) => {
    const others = WORLDS.filter((other) => other !== world);
    return [
      apart([`src/worlds/${world}/**`], ["reports", "cli", ...others]),
      apart(
        [`src/worlds/${world}/{engine,model}/**`],
        ["intake", "source", "grading", "hosts", "checks", "reports", "cli", ...others],
        [noNode],
      ),
    ];
  }),
);
