import type { Command } from "commander";
import type { ReviewOptions } from "../library/review";
import { oneLine, plainText } from "../reports/plain-text";
import { EXIT } from "./exit-code";
import { serve, type ServingFlags, withServingFlags } from "./serving";

async function run(out: string, flags: ReviewOptions & ServingFlags): Promise<void> {
  const reviewing = await (await import("../library/review")).review(out, flags);
  const { url, marker, file } = reviewing;
  await serve(
    reviewing,
    flags,
    `Marking at ${url}\n${oneLine(`You are ${marker}. Each change is saved at once, in ${file}.`)}\n` +
      "Press Ctrl-C to stop, and to write the marks into the reports.\n",
  );
  const text = await reviewing.close().then(
    (printed) => printed && `\n${printed}The reports now have all the marks.\n`,
    ({ message }: Error) =>
      `\nwarning: The marks are saved, but the reports are not written. ${plainText(message)}\n`,
  );
  // An answer that was under way could otherwise start another host.
  (flags.json ? process.stderr : process.stdout).write(text, () => process.exit(EXIT.done));
}

export function addReview(program: Command): void {
  const command = program
    .command("review")
    .description("mark a graded class in the browser")
    .argument("[reports]", "the folder that grade wrote", "reports")
    .option("--as <name>", "who marks (default: the name of your account)")
    .option("--section <name>", "start with this section's work")
    .option("--assignment <name|file>", "default: the one that the reports were graded with")
    .option("--json", "print the address as JSON, and nothing else");
  withServingFlags(command).action(run);
}
