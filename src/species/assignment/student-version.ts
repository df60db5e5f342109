import { isDeepStrictEqual } from "node:util";
import { recordingPath } from "../../assignment/recording-file";
import { isMapping, type Mapping } from "../../assignment/shapes";
import { hiddenIn, type Run, type StudentVersion } from "../../grading/world";
import {
  type Aspect,
  COLOR,
  GETTERS,
  isAction,
  type Method,
  type MethodDescription,
} from "../api/methods";
import type { Recording } from "../recording/recording";
import { constantLookOf, withoutLook, withoutOdds } from "../recording/redaction";

/* The species of an assignment file as students get them, for any family of critters. */

const LONGEST_TEXT = 100;

/** What a family knows of one of its species. */
export interface SpeciesSecrets {
  readonly name: string;
  readonly recording?: Recording;
  /** The methods that the recording describes. */
  readonly modelled: readonly Method[];
  /** The methods that a table describes, each under the key that is its aspect. */
  readonly tabled: readonly Method[];
}

export interface FamilySecrets {
  readonly methods: readonly MethodDescription[];
  /** By aspect, the family's other keys that would give its rules away. */
  readonly keysOf?: Readonly<Record<Aspect, readonly string[]>>;
  /** The species' keys with each random rule's odds made equal, for a hidden `fairness`. */
  withoutOdds?(fields: Mapping): Mapping;
}

function without(fields: Mapping, keys: readonly string[]): Mapping {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key)));
}

/** The keys that say what can be said of a model without its state graph. */
function tableOf(
  recording: Recording,
  modelled: readonly Method[],
  { methods }: FamilySecrets,
): Mapping {
  const { parameters, argumentLists } = recording.signature;
  const looks = GETTERS.filter((getter) => modelled.includes(getter)).flatMap((getter) => {
    const value = constantLookOf(recording, getter);
    if (value === undefined || String(value).length > LONGEST_TEXT) return [];
    const written = getter === COLOR ? `#${value.toString(16).padStart(6, "0")}` : value;
    return [[methods[getter].aspect, written] as const];
  });
  return {
    ...(parameters.length > 0 && {
      parameters: Object.fromEntries(parameters.map(({ name, type }) => [name, type])),
      arguments: argumentLists,
    }),
    ...Object.fromEntries(looks),
  };
}

function versionOf(
  written: Mapping,
  species: SpeciesSecrets,
  family: FamilySecrets,
  isHidden: (aspect: Aspect) => boolean,
): { fields: Mapping; recording?: Recording } {
  const { name, modelled, tabled } = species;
  const aspectOf = (method: Method): Aspect => family.methods[method].aspect;
  const secret = [...modelled, ...tabled].filter((method) => isHidden(aspectOf(method)));
  const withheld = secret.map(aspectOf);
  let fields = without(written, [
    ...withheld.flatMap((aspect) => [aspect, ...(family.keysOf?.[aspect] ?? [])]),
    ...(isHidden("structure") ? ["extends", "inherits", "declares"] : []),
    ...(species.recording ? ["model", "recording", "arguments", "flag"] : []),
  ]);
  let { recording } = species;
  if (recording && secret.some(isAction)) {
    // A state graph is made of the model's actions, so none of it can stay.
    const open = modelled.filter((method) => !secret.includes(method));
    fields = { ...fields, ...tableOf(recording, open, family) };
    withheld.push(...open.map(aspectOf).filter((aspect) => !(aspect in fields)));
    recording = undefined;
  }
  for (const getter of GETTERS.filter((one) => secret.includes(one)))
    recording &&= withoutLook(recording, getter);
  if (isHidden("fairness")) {
    const even = [
      family.withoutOdds?.(fields) ?? fields,
      recording && withoutOdds(recording),
    ] as const;
    if (!isDeepStrictEqual(even, [fields, recording])) withheld.push("fairness");
    [fields, recording] = even;
  }
  const all = [...((written.withheld as Aspect[] | undefined) ?? []), ...withheld];
  return {
    fields: {
      ...fields,
      ...(recording && { recording: recordingPath(name) }),
      ...(all.length > 0 && { withheld: all }),
    },
    recording,
  };
}

/** Each model becomes a recording, and the rules of hidden checks are taken out. */
export function speciesForStudents(
  written: Readonly<Mapping>,
  all: readonly SpeciesSecrets[],
  family: FamilySecrets,
  run: Run,
): StudentVersion {
  const hidden = hiddenIn(run);
  const species = { ...(written.species as Mapping) };
  const files: Record<string, string> = {};
  for (const one of all) {
    const own = species[one.name];
    if (!isMapping(own)) continue;
    const isHidden = (aspect: Aspect): boolean => hidden.includes(`${one.name}/${aspect}`);
    const { fields, recording } = versionOf(own, one, family, isHidden);
    species[one.name] = fields;
    if (recording) files[recordingPath(one.name)] = `${JSON.stringify(recording)}\n`;
  }
  return { fields: { species }, files };
}
