import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { readRecordingFile } from "../../assignment/recording-file";
import { cacheFolder } from "../../cache-folder";
import { hashOf } from "../../hash";
import { isMacLeftover, languageOf } from "../../intake/file-names";
import { sourceText } from "../../intake/work/source-text";
import { packagePath } from "../../package-root";
import type { SourceFile } from "../../source/file";
import { UsageError } from "../../usage-error";
import type { ModelSource, Recorded } from "./record";
import type { RecordingOutcome } from "./record-main";
import { type Recording, RECORDING_VERSION, recordingSchema } from "./recording";

/*
 * Loading an assignment is synchronous, and its checks depend on what its models do. So models are
 * recorded in a process of their own, and the recordings are cached by the hash of their source.
 */

const MOST_OUTPUT_BYTES = 2 ** 28;

/** The model's file, with the other source files in its folder, which it may extend or call. */
export function readModelFiles(file: string): Pick<ModelSource, "path" | "files"> {
  const [folder, own] = [path.dirname(file), path.basename(file)];
  if (!existsSync(file) || !statSync(file).isFile())
    throw new UsageError(`There is no file ${file}.`);
  const language = languageOf(own);
  if (language === undefined) throw new UsageError(`${own} is not a Java or TypeScript file.`);
  const files = readdirSync(folder)
    .sort()
    .flatMap((name): SourceFile[] => {
      const other = isMacLeftover(name) ? undefined : languageOf(name);
      if (other === undefined || (other === "java") !== (language === "java")) return [];
      try {
        return [
          {
            path: name,
            language: other,
            text: sourceText(readFileSync(path.join(folder, name))).text,
          },
        ];
      } catch (error) {
        // A neighbour that is needed and cannot be read shows as a compile error.
        if (name === own) throw new UsageError(`${own} ${(error as Error).message}.`);
        return [];
      }
    });
  return { path: own, files };
}

export function readRecording(file: string): Recording {
  return readRecordingFile(file, RECORDING_VERSION, recordingSchema);
}

function cached(file: string): Recorded | undefined {
  try {
    const { recording, files } = JSON.parse(readFileSync(file, "utf8")) as Recorded;
    return { recording: recordingSchema.parse(recording), files };
  } catch {
    return undefined;
  }
}

function keep(file: string, recorded: Recorded): void {
  try {
    mkdirSync(cacheFolder(), { recursive: true });
    writeFileSync(`${file}.${process.pid}`, JSON.stringify(recorded), { mode: 0o600 });
    renameSync(`${file}.${process.pid}`, file);
  } catch {
    // With nowhere to cache it, it is recorded for each run.
  }
}

/** `main` is the compiled file, under `dist`, in which a world calls `recordingMain`. */
export function recordModels(
  main: string,
  settings: readonly string[],
  models: readonly ModelSource[],
): RecordingOutcome[] {
  if (models.length === 0) return [];
  const { size, mtimeMs } = statSync(packagePath("dist/command.js"));
  const files = models.map((model) =>
    path.join(
      cacheFolder(),
      `${hashOf([size, mtimeMs, main, settings, model]).slice(0, 24)}.recording`,
    ),
  );
  const known = files.map(cached);
  const job = { settings, models: models.filter((_, index) => !known[index]) };
  if (job.models.length === 0) return known as Recorded[];
  const output = execFileSync(process.execPath, [packagePath("dist", main)], {
    input: JSON.stringify(job),
    maxBuffer: MOST_OUTPUT_BYTES,
    env: process.env,
    windowsHide: true,
  });
  const fresh = JSON.parse(output.toString()) as RecordingOutcome[];
  return known.map((recorded, index) => {
    const outcome = recorded ?? (fresh.shift() as RecordingOutcome);
    if (!recorded && "recording" in outcome) keep(files[index], outcome);
    return outcome;
  });
}
