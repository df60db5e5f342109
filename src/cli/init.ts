import { type Command, Option } from "commander";
import { jsonText } from "../reports/json";
import { oneLine } from "../reports/plain-text";
import type { InitOptions } from "../library/init";
import { wholeNumber, withCommonFlags } from "./flags";

const HOSTS = ["github", "gitlab"];

export function addInit(program: Command): void {
  const language = new Option("--language <name>", "of the starter (default: java)");
  const ci = new Option("--ci <host>", "give the starter a workflow that checks each push");
  const course = new Option("--course <host>", "write the staff's repo, which grades a class");
  const gradescope = new Option("--gradescope", "write Gradescope's autograder.zip");
  withCommonFlags(program.command("init"))
    .description("write a student's starter folder, a course repo or a Gradescope bundle")
    .argument("[path]", "the folder to write in; no file is ever overwritten", ".")
    .addOption(language.choices(["java", "typescript"]))
    .addOption(ci.choices(HOSTS).conflicts(["course", "gradescope"]))
    .addOption(course.choices(HOSTS).conflicts(["gradescope", "language"]))
    .option("--shards <count>", "split the course repo's jobs this many ways", wholeNumber(1, 200))
    .option("--contest", "give the course repo a job that runs the contest")
    .addOption(gradescope.conflicts("language"))
    .action(async (path: string, flags: InitOptions & { readonly json?: boolean }) => {
      const { init } = await import("../library/init");
      const { files, notes } = await init(path, flags);
      const lines = [...files.map((file) => `wrote ${file}`), "", ...notes];
      process.stdout.write(
        flags.json
          ? jsonText({ schemaVersion: 1, files, notes })
          : `${lines.map(oneLine).join("\n")}\n`,
      );
    });
}
