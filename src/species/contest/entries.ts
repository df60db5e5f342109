import type { Entry } from "../../contest/result";
import type { Verdict } from "../../grading/verdict";
import { HostError } from "../../hosts/fault";
import type { Build } from "../../hosts/host";
import type { Hosts } from "../../hosts/hosts";
import type { Submission } from "../../intake/submission";
import type { Catalogue } from "../../source/catalogue";
import type { Declaration } from "../../source/declaration";
import { placeOf } from "../../wording";
import { critterCatalogue, findSpecies } from "../submission/lookup";
import type { Named, Roster } from "../submission/roster";

/** Makes a family's player of a class, or says why it cannot play. */
export type PlayerMaker<Player> = (
  build: Build,
  catalogue: Catalogue,
) => Promise<{ readonly player: Player } | { readonly verdict: Verdict }>;

type EntryBuild<Player> =
  { readonly player: Player; readonly notes: readonly string[] } | { readonly reason: string };

/** Builds each submission's entry once. If a host fails, the promise rejects and no entry is blamed. */
export class EntryBuilder<Player> {
  private readonly builds = new Map<string, Promise<EntryBuild<Player>>>();

  constructor(
    private readonly roster: Roster,
    private readonly species: Named,
    private readonly hosts: Hosts,
    private readonly makePlayer: PlayerMaker<Player>,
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

  async playerOf(entry: Entry): Promise<Player> {
    const built = await this.buildOnce(entry);
    if ("player" in built) return built.player;
    throw new HostError(`${entry.id} played elsewhere, but cannot here: ${built.reason}`);
  }

  private buildOnce(submission: Submission): Promise<EntryBuild<Player>> {
    const built = this.builds.get(submission.id) ?? this.build(submission);
    this.builds.set(submission.id, built);
    return built;
  }

  private async build(submission: Submission): Promise<EntryBuild<Player>> {
    if (submission.unreadable !== undefined) return { reason: submission.unreadable };
    const { roster, species } = this;
    const catalogue = await critterCatalogue(submission, roster);
    const lookup = findSpecies(submission, catalogue, roster).get(species);
    if (lookup === undefined || "verdict" in lookup) {
      return { reason: lookup?.verdict.message ?? `There is no ${species.name}.` };
    }
    const { candidates, declaration, notes } = lookup;
    if (candidates === undefined) return this.buildClass(catalogue, declaration, notes);
    const builds: EntryBuild<Player>[] = [];
    for (const candidate of candidates) {
      const note = `Several classes could be the ${species.name}. ${candidate.name} plays, as the longest that compiles.`;
      const built = await this.buildClass(catalogue, candidate, [note]);
      if ("player" in built) return built;
      builds.push(built);
    }
    return builds[0];
  }

  private async buildClass(
    catalogue: Catalogue,
    declaration: Declaration,
    notes: readonly string[],
  ): Promise<EntryBuild<Player>> {
    const host = await this.hosts.for(declaration.file.language);
    const [build] = await host.build(catalogue, [declaration]);
    if (build.kind === "unsupported") {
      return {
        reason: `It cannot be run here. ${placeOf(build.error.at)}: ${build.error.message}`,
      };
    }
    const made = await this.makePlayer(build, catalogue);
    return "player" in made
      ? { ...made, notes }
      : { reason: made.verdict.message ?? `${this.species.name} does not compile.` };
  }
}
