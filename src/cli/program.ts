import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { fileShortageIn } from "../hosts/process/resources";
import { packagePath } from "../package-root";
import { plainText } from "../reports/plain-text";
import { addAssignment } from "./assignment";
import { addCheck } from "./check";
import { addContest } from "./contest";
import { EXIT } from "./exit-code";
import { addGrade } from "./grade";
import { addInit } from "./init";
import { addMerge } from "./merge";
import { addReview } from "./review";
import { addSimulate } from "./simulate";
import { addWatch } from "./watch";

function commandLine(): Command {
  const manifest = readFileSync(packagePath("package.json"), "utf8");
  const { version, description } = JSON.parse(manifest) as { version: string; description: string };
  const program = new Command("critter-grader")
    .description(description)
    .version(version)
    .exitOverride();
  addCheck(program);
  addGrade(program);
  addReview(program);
  addSimulate(program);
  addWatch(program);
  addContest(program);
  addInit(program);
  addAssignment(program);
  addMerge(program);
  return program;
}

/** Does what the arguments ask. It resolves to false if it got no further than help or an error. */
export async function run(): Promise<boolean> {
  // A reader such as `head` may stop early. The reports must still be written.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") process.exitCode = EXIT.trouble;
    });
  }
  try {
    await commandLine().parseAsync();
    return true;
  } catch (error) {
    // Commander has printed its own message, or the help.
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.trouble;
    } else {
      const message =
        error instanceof Error ? (fileShortageIn(error) ?? error).message : String(error);
      process.stderr.write(`error: ${plainText(message)}\n`);
      process.exitCode = EXIT.trouble;
    }
    return false;
  }
}
