#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Command, CommanderError } from "commander";
import { packagePath } from "../package-root";
import { plainText } from "../reports/plain-text";
import { addAssignment } from "./assignment";
import { addCheck } from "./check";
import { addContest } from "./contest";
import { EXIT } from "./exit-code";
import { addGrade } from "./grade";
import { addInit } from "./init";
import { addMerge } from "./merge";
import { addSimulate } from "./simulate";
import { addWatch } from "./watch";

// Left alone, V8 optimises hundreds of lukewarm functions, on cores that the hosts need.
setFlagsFromString("--interrupt-budget=1500000");

const { version, description } = JSON.parse(readFileSync(packagePath("package.json"), "utf8")) as {
  version: string;
  description: string;
};

const program = new Command("critter-grader")
  .description(description)
  .version(version)
  .exitOverride();
addCheck(program);
addGrade(program);
addSimulate(program);
addWatch(program);
addContest(program);
addInit(program);
addAssignment(program);
addMerge(program);

// A reader such as `head` may stop early. The reports must still be written.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.exitCode = EXIT.trouble;
});

program.parseAsync().catch((error: unknown) => {
  // Commander has printed its own message, or the help.
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.trouble;
    return;
  }
  process.stderr.write(
    `error: ${plainText(error instanceof Error ? error.message : String(error))}\n`,
  );
  process.exitCode = EXIT.trouble;
});
