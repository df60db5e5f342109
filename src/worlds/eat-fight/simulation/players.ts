import { compileFailure } from "../../../grading/explanations";
import type { Verdict } from "../../../grading/verdict";
import type { Build, Program } from "../../../hosts/host";
import type { Hosts } from "../../../hosts/hosts";
import type { Submission } from "../../../intake/submission";
import type { Catalogue } from "../../../source/catalogue";
import type { Signature } from "../../../species/api/signature";
import { declarationFault } from "../../../species/checks/constructor";
import { buildAlone, findAndBuild } from "../../../species/submission/examine";
import { rosterOf } from "../assignment/roster";
import { signatureOf } from "../checks/signature";
import { BASES } from "../family/family";
import { type Entrant, recordedEntrant } from "../model/match";
import type { Recorded, Settings, Species } from "../model/settings";

export interface StudentPlayer {
  readonly name: string;
  readonly program: Program;
  readonly signature: Signature;
}

/** A species in a world. */
export type Player = StudentPlayer | Recorded;

export function isStudent(player: Player): player is StudentPlayer {
  return "program" in player;
}

export function entrantOf(player: Player, count: number): Entrant {
  return isStudent(player)
    ? { count, argumentLists: player.signature.argumentLists.length }
    : recordedEntrant(player.recording, count);
}

/** The player, or the verdict that says why this class cannot play as the species. */
export async function playerOf(
  species: Species,
  build: Build,
  catalogue: Catalogue,
  { readings }: Settings,
): Promise<{ player: StudentPlayer } | { verdict: Verdict }> {
  const { name } = species;
  if (build.kind !== "built")
    return {
      verdict: compileFailure(name, build.kind === "failed" ? build.errors : [build.error]),
    };
  const { program } = build;
  const signature = await signatureOf(species, program, catalogue, readings);
  const verdict = declarationFault(program, signature, BASES, readings);
  return verdict ? { verdict } : { player: { name, program, signature } };
}

export interface Submitted {
  readonly players: readonly StudentPlayer[];
  /** Why a species that is there cannot play. */
  readonly faults: readonly (Verdict & { readonly name: string })[];
}

/** The species that a submission has, and has begun. */
export async function submittedPlayers(
  settings: Settings,
  hosts: Hosts,
  submission: Submission,
): Promise<Submitted> {
  const { roster, catalogue, lookups, builds } = await findAndBuild(
    submission,
    rosterOf(settings.species),
    hosts,
  );
  await Promise.all(builds.values());
  const players: StudentPlayer[] = [];
  const faults: Submitted["faults"][number][] = [];
  for (const [species, lookup] of lookups) {
    if ("verdict" in lookup) {
      if (lookup.verdict.status === "review")
        faults.push({ ...lookup.verdict, name: species.name });
    } else if (!roster.isStillTemplate(lookup.declaration, species)) {
      const build = await (builds.get(lookup.declaration) ??
        buildAlone(hosts, catalogue, lookup.declaration));
      const made = await playerOf(species, build, catalogue, settings);
      if ("player" in made) players.push(made.player);
      else faults.push({ ...made.verdict, name: species.name });
    }
  }
  return { players, faults };
}
