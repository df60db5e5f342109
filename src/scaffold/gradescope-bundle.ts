import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import { type Files, template, under } from "./files";
import { graderFiles } from "./packed-grader";
import { seedFlag } from "./seed-flag";

const SCRIPTS = ["setup.sh", "run_autograder"];

/** setup.sh checks `starter` once, which leaves the Java host built in Gradescope's image. */
export function gradescopeBundle(
  assignment: Files,
  starter: Files,
  seed?: string,
): Promise<Buffer> {
  const files = {
    ...Object.fromEntries(
      SCRIPTS.map((name) => [name, template(`gradescope/${name}`, { seed: seedFlag(seed) })]),
    ),
    ...assignment,
    ...under("starter", starter),
    ...under("grader", graderFiles()),
  };
  const zip = new ZipFile();
  for (const [name, data] of Object.entries(files)) {
    const mode = SCRIPTS.includes(name) ? 0o100755 : 0o100644;
    zip.addBuffer(Buffer.from(data), name, { mode, mtime: new Date(2000, 0) });
  }
  zip.end();
  return buffer(zip.outputStream);
}
