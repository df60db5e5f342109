import { createHash } from "node:crypto";
import type { Entry } from "../../../grading/contest-result";
import { compileFailure } from "../../../grading/explanations";
import { HostError } from "../../../hosts/fault";
import type { Program } from "../../../hosts/host";
import type { Hosts } from "../../../hosts/hosts";
import type { Submission } from "../../../intake/submission";
import { placeOf } from "../../../wording";
import { declarationFault } from "../checks/constructor";
import { critterCatalogue, findSpecies } from "../finding";
import type { Player } from "../simulation/live/plan";
import { type Rules, speciesOf } from "./rules";

type Admission =
  { readonly program: Program; readonly notes: readonly string[] } | { readonly reason: string };

export function hashOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex");
}

/** Of its code alone, whoever handed it in. */
export function digestOf({ files }: Entry): string {
  return hashOf(files.map(({ path, text }) => [path, text]));
}

/** Builds each submission's entry once. A host that fails rejects, and rules nobody out. */
export class Entries {
  private readonly admissions = new Map<string, Promise<Admission>>();

  constructor(
    private readonly rules: Rules,
    private readonly hosts: Hosts,
  ) {}

  async enter(submission: Submission): Promise<Entry> {
    const { id, name, files, unread, unreadable } = submission;
    const admission = await this.admit(submission);
    return {
      id,
      name,
      files: files.map(({ path, text, language }) => ({ path, text, language })),
      unread: [...unread],
      unreadable,
      ...("reason" in admission
        ? { reason: admission.reason.split("\n", 2).join(" "), notes: [] }
        : { notes: [...admission.notes] }),
    };
  }

  async playerOf(entry: Entry): Promise<Required<Player>> {
    const admission = await this.admit(entry);
    if ("program" in admission) return { species: speciesOf(this.rules), ...admission };
    throw new HostError(`${entry.id} played elsewhere, but cannot here: ${admission.reason}`);
  }

  private admit(submission: Submission): Promise<Admission> {
    const admission = this.admissions.get(submission.id) ?? this.build(submission);
    this.admissions.set(submission.id, admission);
    return admission;
  }

  private async build(submission: Submission): Promise<Admission> {
    if (submission.unreadable !== undefined) return { reason: submission.unreadable };
    const { species: all, readings } = this.rules.settings;
    const species = speciesOf(this.rules);
    const catalogue = await critterCatalogue(submission, all);
    const finding = findSpecies(submission, catalogue, all).get(species);
    if (finding === undefined || "verdict" in finding) {
      return { reason: finding?.verdict.message ?? `There is no ${species.name}.` };
    }
    const host = await this.hosts.for(finding.declaration.file.language);
    const [build] = await host.build(catalogue, [finding.declaration]);
    if (build.kind === "unsupported") {
      return {
        reason: `It cannot be run here. ${placeOf(build.error.at)}: ${build.error.message}`,
      };
    }
    const fault =
      build.kind === "failed"
        ? compileFailure(species.name, build.errors)
        : declarationFault(build.program, species, readings);
    if (build.kind === "built" && !fault) return { program: build.program, notes: finding.notes };
    return { reason: fault?.message ?? `${species.name} does not compile.` };
  }
}
