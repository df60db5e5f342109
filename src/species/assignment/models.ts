import path from "node:path";
import { AssignmentProblem, type Origin } from "../../grading/world";
import { UsageError } from "../../usage-error";
import { readModelFiles, readRecording, recordModels } from "../recording/model-files";
import type { ModelSource } from "../recording/record";
import type { Recording } from "../recording/recording";
import type { SharedSpeciesFields } from "./fields";

/** A species' model, as the assignment file names it. */
export interface NamedModel {
  readonly recording: Recording;
  /** The absolute paths of the recording, or of the files that the model is built from. */
  readonly paths: readonly string[];
  /** Absent where the file names a recording. Its `files` are those that the model is built from. */
  readonly source?: ModelSource & { readonly folder: string };
}

type NamedSpecies = readonly (readonly [name: string, fields: SharedSpeciesFields])[];

/** Runs `read` for each species, and throws all the problems at once. */
function eachOf<T>(
  species: NamedSpecies,
  key: string,
  read: (name: string, fields: SharedSpeciesFields, index: number) => T,
): T[] {
  const problems: AssignmentProblem[] = [];
  const results = species.flatMap(([name, fields], index) => {
    try {
      return [read(name, fields, index)];
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      problems.push(new AssignmentProblem(["species", name, key], error.message));
      return [];
    }
  });
  if (problems.length > 0) throw new AggregateError(problems, problems[0].message);
  return results;
}

/** The source of each species that has a `model`. */
export function modelSourcesOf(
  species: NamedSpecies,
  { folder }: Origin,
): NonNullable<NamedModel["source"]>[] {
  return eachOf(
    species.filter(([, { model }]) => model),
    "model",
    (name, { model = "", recording, arguments: lists }) => {
      if (recording) throw new UsageError(`${name} has both a model and a recording. Keep one.`);
      const file = path.resolve(folder, model.replaceAll("\\", "/"));
      return {
        species: name,
        folder: path.dirname(file),
        ...readModelFiles(file),
        arguments: lists,
      };
    },
  );
}

/** By species. `main` and `settings` are those of `recordModels`. */
export function modelsOf(
  species: NamedSpecies,
  sources: ReturnType<typeof modelSourcesOf>,
  { folder, folderOf }: Origin,
  main: string,
  settings: readonly string[],
): Map<string, NamedModel> {
  // The folder is left out, so that a copy of the assignment finds the same recording in the cache.
  const outcomes = recordModels(
    main,
    settings,
    sources.map((source) => ({ ...source, folder: undefined })),
  );
  const recorded = eachOf(
    species.filter(([, { model }]) => model),
    "model",
    (name, { model }, index): [string, NamedModel] => {
      const [outcome, source] = [outcomes[index], sources[index]];
      if ("problem" in outcome)
        throw new UsageError(`${model} cannot be a model. ${outcome.problem}`);
      const files = source.files.filter((file) => outcome.files.includes(file.path));
      const paths = files.map((file) => path.join(source.folder, file.path));
      return [name, { recording: outcome.recording, paths, source: { ...source, files } }];
    },
  );
  const read = eachOf(
    species.filter(([, { recording }]) => recording),
    "recording",
    (name, fields): [string, NamedModel] => {
      if (fields.arguments)
        throw new UsageError("A recording has its own arguments, so remove arguments here.");
      const from = folderOf?.(["species", name, "recording"]) ?? folder;
      const file = path.resolve(from, fields.recording ?? "");
      return [name, { recording: readRecording(file), paths: [file] }];
    },
  );
  return new Map([...recorded, ...read]);
}
