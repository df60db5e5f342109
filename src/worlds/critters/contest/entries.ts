import type { Entry } from "../../../contest/result";
import { HostError } from "../../../hosts/fault";
import type { Program } from "../../../hosts/host";
import type { Hosts } from "../../../hosts/hosts";
import type { Submission } from "../../../intake/submission";
import type { Catalogue } from "../../../source/catalogue";
import type { Declaration } from "../../../source/declaration";
import { placeOf } from "../../../wording";
import { editionCallsOf } from "../edition-lookup";
import { critterCatalogue, findSpecies } from "../species-lookup";
import type { Participant } from "../simulation/live/setup";
import { needsAllEditions, playable } from "../simulation/submitted-species";
import { type CritterContestRules, speciesOf } from "./rules";

type EntryBuild =
  | { readonly program: Program; readonly allEditions: boolean; readonly notes: readonly string[] }
  | { readonly reason: string };

/** Builds each submission's entry once. If a host fails, the promise rejects and no entry is blamed. */
export class EntryBuilder {
  private readonly builds = new Map<string, Promise<EntryBuild>>();

  constructor(
    private readonly rules: CritterContestRules,
    private readonly hosts: Hosts,
  ) {}

  async enter(submission: Submission): Promise<Entry> {
    const { id, name, files, unread, unreadable, free } = submission;
    const built = await this.buildOnce(submission);
    return {
      id,
      name,
      files: files.map(({ path, text, language }) => ({ path, text, language })),
      unread: [...unread],
      unreadable,
      free,
      ...("reason" in built
        ? { reason: built.reason.split("\n", 2).join(" "), notes: [] }
        : { notes: [...built.notes] }),
    };
  }

  async playerOf(entry: Entry): Promise<Required<Participant>> {
    const built = await this.buildOnce(entry);
    if ("program" in built) return { species: speciesOf(this.rules), ...built };
    throw new HostError(`${entry.id} played elsewhere, but cannot here: ${built.reason}`);
  }

  private buildOnce(submission: Submission): Promise<EntryBuild> {
    const built = this.builds.get(submission.id) ?? this.build(submission);
    this.builds.set(submission.id, built);
    return built;
  }

  private async build(submission: Submission): Promise<EntryBuild> {
    if (submission.unreadable !== undefined) return { reason: submission.unreadable };
    const { species: all } = this.rules.settings;
    const species = speciesOf(this.rules);
    const catalogue = await critterCatalogue(submission, all);
    const lookup = findSpecies(submission, catalogue, all).get(species);
    if (lookup === undefined || "verdict" in lookup) {
      return { reason: lookup?.verdict.message ?? `There is no ${species.name}.` };
    }
    const { candidates, declaration, notes } = lookup;
    if (candidates === undefined) return this.buildClass(catalogue, declaration, notes);
    const builds: EntryBuild[] = [];
    for (const candidate of candidates) {
      const note = `Several classes could be the ${species.name}. ${candidate.name} plays, as the longest that compiles.`;
      const built = await this.buildClass(catalogue, candidate, [note]);
      if ("program" in built) return built;
      builds.push(built);
    }
    return builds[0];
  }

  private async buildClass(
    catalogue: Catalogue,
    declaration: Declaration,
    notes: readonly string[],
  ): Promise<EntryBuild> {
    const { settings } = this.rules;
    const species = speciesOf(this.rules);
    const host = await this.hosts.for(declaration.file.language);
    const [build] = await host.build(catalogue, [declaration]);
    if (build.kind === "unsupported") {
      return {
        reason: `It cannot be run here. ${placeOf(build.error.at)}: ${build.error.message}`,
      };
    }
    const built = playable(build, species, settings);
    if ("verdict" in built)
      return { reason: built.verdict.message ?? `${species.name} does not compile.` };
    const { program } = built;
    const calls = editionCallsOf(program, catalogue);
    return { program, allEditions: needsAllEditions(program, calls, settings.edition), notes };
  }
}
