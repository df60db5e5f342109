import { buildAll } from "../../../hosts/building";
import { HostError } from "../../../hosts/fault";
import type { Build, Program } from "../../../hosts/host";
import type { Hosts } from "../../../hosts/hosts";
import type { Submission } from "../../../intake/submission";
import type { Catalogue } from "../../../source/catalogue";
import type { Declaration } from "../../../source/declaration";
import { listOf, placeOf } from "../../../wording";
import { isStillTemplate } from "../assignment/species-template";
import { type EditionCall, editionCallsOf, oneOfEachEdition, settingsFor } from "../edition-lookup";
import type { Edition } from "../engine/edition";
import { BASES } from "../family/family";
import { isFree, type Species } from "../model/description";
import { type Settings, standardAnimals } from "../model/settings";
import type { Participant } from "../simulation/live/setup";
import { needsAllEditions, playable } from "../simulation/submitted-species";
import { critterCatalogue, findSpecies } from "../../../species/submission/lookup";
import { rosterOf } from "../roster";
import type { Notice } from "../../../species/watch/frame";
import { noticeOf } from "../../../species/watch/notice";

export interface Candidate extends Participant {
  readonly label: string;
  /** Whether it plays unless the user chooses otherwise. */
  readonly usual: boolean;
}

export interface AvailableSpecies {
  /** The rules of the world that they play in. */
  readonly edition: Edition;
  readonly candidates: readonly Candidate[];
  readonly notices: readonly Notice[];
  readonly notes: readonly string[];
}

interface Found {
  readonly species: Species;
  readonly declaration: Declaration;
  readonly usual: boolean;
}

/** The student's own species, and the names of those that they have tried to write. */
interface Own extends Omit<AvailableSpecies, "edition"> {
  readonly candidates: readonly (Candidate & { program: Program; calls: readonly EditionCall[] })[];
  readonly tried: ReadonlySet<string>;
}

const NONE: Own = { candidates: [], notices: [], notes: [], tried: new Set() };

/** Critter classes that the assignment does not ask for, such as an opponent to practise against. */
function extrasOf(catalogue: Catalogue, found: readonly Found[], settings: Settings): Found[] {
  const taken = new Set([
    ...[...settings.species, ...standardAnimals(settings)].map(({ name }) => name),
    ...found.map(({ declaration }) => declaration.name),
  ]);
  return [...new Set(catalogue.declarations.map(({ name }) => name))].flatMap((name) => {
    const lookup = catalogue.find(name);
    if (taken.has(name) || lookup.kind !== "found") return [];
    const { declaration } = lookup;
    const isCritter = BASES.includes(catalogue.ancestorsOf(declaration).at(-1) ?? "");
    return isCritter && !declaration.isAbstract
      ? [{ species: { name }, declaration, usual: false }]
      : [];
  });
}

function notesOnUnwritten(all: readonly Species[]): string[] {
  const note = (some: readonly Species[], one: string, several: string): string[] => {
    const names = listOf(some.map(({ name }) => name));
    if (some.length === 0) return [];
    return [
      `${names} ${some.length === 1 ? "is" : "are"} still the starter's, so ${some.length === 1 ? one : several}.`,
    ];
  };
  return [
    ...note(
      all.filter((one) => !isFree(one)),
      "the standard animal plays in its place",
      "the standard animals play in their place",
    ),
    ...note(
      all.filter((one) => isFree(one)),
      "it is left out",
      "they are left out",
    ),
  ];
}

async function ownOf(settings: Settings, hosts: Hosts, submission: Submission): Promise<Own> {
  if (submission.unreadable) return { ...NONE, notes: [submission.unreadable] };
  const catalogue = await critterCatalogue(submission, rosterOf(settings.species));
  const found: Found[] = [];
  const notices: Notice[] = [];
  const tried = new Set<string>();
  const unwritten: Species[] = [];
  for (const [species, lookup] of findSpecies(submission, catalogue, rosterOf(settings.species))) {
    if ("declaration" in lookup && isStillTemplate(lookup.declaration, species, settings.species)) {
      unwritten.push(species);
      continue;
    } else if ("declaration" in lookup) {
      found.push({ species, declaration: lookup.declaration, usual: true });
    } else if (lookup.verdict.status === "review" || lookup.verdict.at) {
      notices.push(noticeOf(lookup.verdict, submission.files));
    } else continue;
    tried.add(species.name);
  }
  found.push(...extrasOf(catalogue, found, settings));

  const builds = buildAll(
    hosts,
    catalogue,
    found.map(({ declaration }) => declaration),
  );
  const candidates: Own["candidates"][number][] = [];
  for (const { species, declaration, usual } of found) {
    let build: Build;
    try {
      build = await (builds.get(declaration) as Promise<Build>);
    } catch (error) {
      if (!(error instanceof HostError)) throw error;
      const { message } = error;
      if (!notices.some((notice) => notice.message === message)) notices.push({ message });
      continue;
    }
    const built = playable(build, species, settings);
    if ("program" in built) {
      const calls = editionCallsOf(built.program, catalogue);
      candidates.push({ species, program: built.program, label: species.name, usual, calls });
    } else if (usual) notices.push(noticeOf(built.verdict, submission.files));
  }
  return { candidates, notices, notes: notesOnUnwritten(unwritten), tried };
}

/**
 * Every species that can play, in the order that `simulate` gives them. A standard animal stands in
 * for one that is not written yet, but not for a broken one, which would then seem to work.
 */
export async function availableSpecies(
  settings: Settings,
  hosts: Hosts,
  submission: Submission | undefined,
  followsCode: boolean,
): Promise<AvailableSpecies> {
  const own = submission ? await ownOf(settings, hosts, submission) : NONE;
  const calls = own.candidates.flatMap((one) => (one.usual ? one.calls : []));
  const { edition } = followsCode ? settingsFor(settings, calls) : settings;
  const written = own.candidates.map((one) => ({
    ...one,
    allEditions: needsAllEditions(one.program, one.calls, edition),
  }));
  const strays = oneOfEachEdition(calls.filter((call) => call.edition !== edition.name)).map(
    ({ method, at }) =>
      `${placeOf(at)} calls ${method}(). It works here, but this assignment's simulator (${edition.name}) does not have it.`,
  );
  const animals = standardAnimals(settings);
  const standard = animals.flatMap((species): Candidate[] =>
    own.tried.has(species.name)
      ? written.filter(({ label }) => label === species.name)
      : [{ species, label: species.name, usual: true }],
  );
  const spares = animals
    .filter(({ name }) => own.tried.has(name))
    .map((species) => ({ species, label: `standard ${species.name}`, usual: false }));
  const candidates = [...new Set([...standard, ...written, ...spares])];
  return { edition, candidates, notices: own.notices, notes: [...own.notes, ...strays] };
}

/** The student's free species among the standard animals, so that a fault in another does not show. */
export function forPreview(available: AvailableSpecies, settings: Settings): AvailableSpecies {
  if (!settings.species.some(isFree)) return available;
  const candidates = available.candidates
    .filter(({ program, usual, species }) => !program || (usual && isFree(species)))
    .map((one) => ({ ...one, label: one.species.name, usual: true }));
  return { ...available, candidates };
}
