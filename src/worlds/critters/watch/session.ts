import { subSeed } from "../../../chance";
import type { WatchRun } from "../../../grading/world";
import { Hosts } from "../../../hosts/hosts";
import type { Submission } from "../../../intake/submission";
import type { Settings } from "../model/settings";
import { hostBindingsFor } from "../remote/host-bindings";
import { type AvailableSpecies, availableSpecies, forPreview } from "./available-species";
import { CapturingHosts } from "./capturing-hosts";
import { PAGE } from "./frame";
import { FrameBuffer } from "./frame-buffer";
import { chosenWorld } from "../../../species/watch/chosen-world";
import type { Choices } from "../../../species/watch/protocol";
import { SpeciesWatchSession, type NewWorld } from "../../../species/watch/session";
import { sceneOf } from "./recording";

export class CritterWatchSession extends SpeciesWatchSession {
  readonly page = PAGE;

  private readonly hosts: CapturingHosts;
  /** They compile the calls of every edition, which the run's own hosts may not. */
  private readonly builders: Hosts;
  private built?: { submission: Submission | undefined; available: AvailableSpecies };

  constructor(
    private readonly settings: Settings,
    private readonly run: WatchRun,
    private readonly followsCode = false,
  ) {
    super();
    this.hosts = new CapturingHosts(run.limits);
    this.builders = new Hosts(hostBindingsFor(), run.limits);
    run.closeAtEnd(this.hosts);
    run.closeAtEnd(this.builders);
  }

  protected async open(choices: Choices, submission: Submission | undefined): Promise<NewWorld> {
    const { settings, run } = this;
    if (!this.built || this.built.submission !== submission) {
      this.built = {
        submission,
        available: await availableSpecies(settings, this.builders, submission, this.followsCode),
      };
    }
    const { available } = this.built;
    const { edition, candidates, notices, notes } = choices.preview
      ? forPreview(available, settings)
      : available;
    const { width, height, seed, title, offered, players } = chosenWorld(
      choices,
      settings.grid,
      run.seed,
      submission,
      {
        notices,
        // A student's species that has no described moves is not judged.
        candidates: candidates.map((one) =>
          one.program && run.hidden?.includes(`${one.species.name}/moves`)
            ? { ...one, species: { ...one.species, moves: undefined } }
            : one,
        ),
      },
    );
    const each = players.map(({ count }) => count);

    // It is the first world that `simulate` plays from the same seed.
    const setup = { edition, width, height, players, each, seed: subSeed(seed, "world", 0) };
    const scene = { ...sceneOf(setup, { title, labels: players.map(({ label }) => label) }), seed };
    const buffer = new FrameBuffer(this.hosts, setup, scene, submission?.files ?? []);
    return { buffer, scene, offered, notices, notes };
  }
}
