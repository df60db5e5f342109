import { subSeed } from "../../../chance";
import type { WatchRun } from "../../../grading/world";
import type { Submission } from "../../../intake/submission";
import { otherFamilyNote } from "../../../species/submission/other-family";
import { type Candidate, chosenWorld } from "../../../species/watch/chosen-world";
import { noticeOf } from "../../../species/watch/notice";
import type { Choices } from "../../../species/watch/protocol";
import { type NewWorld, SpeciesWatchSession } from "../../../species/watch/session";
import { EDITION } from "../engine/rules";
import { matchOf } from "../model/match";
import { type Settings, standardAnimals } from "../model/settings";
import {
  entrantOf,
  type Player,
  type StudentPlayer,
  type Submitted,
  submittedPlayers,
} from "../simulation/players";
import { PAGE } from "./frame";
import { FrameBuffer } from "./frame-buffer";

type Offer = Candidate & { readonly player: Player };

/** Each of the student's species takes the place of the standard one, which is still offered. */
function candidatesOf(settings: Settings, students: readonly StudentPlayer[]): Offer[] {
  const animals = standardAnimals(settings);
  // One world has one host, so only one language plays at first.
  const own = students.map((player) => ({
    player,
    program: player.program,
    label: player.name,
    usual: player.program.host === students[0].program.host,
  }));
  const usual = animals.map(
    (player) =>
      own.find(({ label }) => label === player.name) ?? { player, label: player.name, usual: true },
  );
  const spares = animals.filter(({ name }) => own.some(({ label }) => label === name));
  return [
    ...new Set<Offer>([...usual, ...own]),
    ...spares.map((player) => ({ player, label: `standard ${player.name}`, usual: false })),
  ];
}

export class EatFightWatchSession extends SpeciesWatchSession {
  readonly page = PAGE;

  private built?: { submission: Submission; submitted: Submitted };

  constructor(
    private readonly settings: Settings,
    private readonly run: WatchRun,
  ) {
    super();
  }

  protected async open(choices: Choices, submission: Submission | undefined): Promise<NewWorld> {
    const { settings, run } = this;
    const { players: students, faults } = await this.submitted(submission);
    const files = submission?.files ?? [];
    const notices = faults.map((fault) => noticeOf(fault, files));
    // A preview shows the free species among the standard animals, so that a fault in another does not show.
    const free = students.filter(
      ({ name }) => !standardAnimals(settings).some((one) => one.name === name),
    );
    const candidates = candidatesOf(settings, choices.preview ? free : students);
    const { offered, players, ...shown } = chosenWorld(
      choices,
      settings.grid,
      run.seed,
      submission,
      { candidates, notices },
    );
    const scene = { ...shown, edition: EDITION, labels: players.map(({ label }) => label) };
    const entrants = players.map(({ player, count }) => entrantOf(player, count));
    // It is the first world that `simulate` plays from the same seed.
    const match = matchOf(
      { ...shown, rules: settings.rules, rounds: 0 },
      entrants,
      subSeed(shown.seed, "world", 0),
    );
    const buffer = new FrameBuffer(
      players.map(({ player }) => player),
      match,
      scene,
      files,
    );
    const notes = [submission?.unreadable ?? [], otherFamilyNote(files, EDITION) ?? []].flat();
    return { buffer, scene, offered, notices, notes };
  }

  private async submitted(submission: Submission | undefined): Promise<Submitted> {
    if (submission === undefined || submission.unreadable) return { players: [], faults: [] };
    if (this.built?.submission !== submission)
      this.built = {
        submission,
        submitted: await submittedPlayers(this.settings, this.run.hosts, submission),
      };
    return this.built.submitted;
  }
}
