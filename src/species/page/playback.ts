import { counted } from "../../wording";
import type { Sample } from "../watch/population-history";
import type { ShownFrame } from "../watch/frame";
import type { Progress, Search } from "../watch/protocol";
import { FIRST_PREFERENCES, type Preferences } from "./preferences";
import type { Source } from "./source";

/** How many rounds of a followed critter's life are listed. */
const TRAIL = 8;
const MOST_AHEAD = 64;
const SEARCHED_ROUNDS = 1000;

/** The page's position in one world. It holds only the frames near the one that is shown. */
export class Playback {
  frame?: ShownFrame;
  /** The latest round that can be scrubbed to. */
  reached: number;
  last?: number;
  census: readonly Sample[] = [];
  playing = false;
  followed?: number;
  status = "";
  error = "";
  /** The round that is being loaded. A quick second press counts from here. */
  goal: number;

  private readonly frames = new Map<number, ShownFrame>();
  /** A crash that comes again in every round pauses the world only once. */
  private readonly seenCrashes = new Set<string>();
  /** Each command takes a new number, which ends the loop of the one before. */
  private command = 0;
  private fetching?: Promise<unknown>;

  constructor(
    readonly source: Source,
    private readonly changed: () => void,
    public preferences: Preferences = FIRST_PREFERENCES,
  ) {
    this.goal = source.first;
    this.last = source.last;
    this.reached = source.last ?? source.first;
  }

  /** The frames up to the one that is shown, latest first. */
  trail(): ShownFrame[] {
    const round = this.frame?.round ?? 0;
    return Array.from({ length: TRAIL }, (_, ago) => this.frames.get(round - ago) ?? []).flat();
  }

  follow(slot: number | undefined): void {
    this.followed = slot;
    this.changed();
  }

  prefer(changes: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...changes };
    this.changed();
  }

  say(status: string): void {
    this.status = status;
    this.changed();
  }

  stop(): void {
    this.command++;
    this.playing = false;
    this.status = "";
    this.goal = this.frame?.round ?? this.source.first;
    this.changed();
  }

  goTo(round: number): void {
    this.runCommand((current) => this.seek(round, current));
  }

  start(): void {
    const from = this.goal === this.last ? this.source.first : this.goal;
    this.runCommand(async (current) => {
      this.playing = true;
      await this.seek(from, current);
      let due = 0;
      for (let before = performance.now(); current() && this.playing;) {
        await new Promise(requestAnimationFrame);
        const now = performance.now();
        // Time in a hidden tab, or spent waiting for slow critters, is not made up for.
        const { speed } = this.preferences;
        due = Math.min(due + ((now - before) * speed) / 1000, 1 + speed / 4);
        before = now;
        if (current()) due -= this.advance(Math.floor(due));
      }
    });
  }

  goToWrong(search: Search): void {
    const { from = 0, species } = search;
    const whose = species === undefined ? "" : ` by ${this.source.scene.labels[species]}`;
    const start = from > 1 ? ` from round ${counted(from)}` : "";
    const limit = this.reached + SEARCHED_ROUNDS;
    this.runCommand(async (current) => {
      for (;;) {
        const { firstWrong, played, last } = await this.source.search(limit, search);
        if (!current()) return;
        if (firstWrong) {
          this.followed = firstWrong.slot;
          return this.seek(firstWrong.round, current);
        }
        if (played >= (last ?? limit)) {
          return this.say(`No wrong move${whose}${start} up to round ${counted(played)}.`);
        }
        this.say(`Looking for a wrong move: round ${counted(played)}…`);
      }
    });
  }

  private runCommand(work: (current: () => boolean) => Promise<void>): void {
    const command = ++this.command;
    const current = (): boolean => command === this.command;
    [this.playing, this.status, this.error] = [false, "", ""];
    work(current).catch((error: unknown) => current() && this.fail(error));
    this.changed();
  }

  private fail(error: unknown): void {
    this.error = error instanceof Error ? error.message : String(error);
    this.stop();
  }

  private async seek(wanted: number, current: () => boolean): Promise<void> {
    const { first } = this.source;
    const target = (): number => Math.max(first, Math.min(wanted, this.last ?? Infinity));
    this.goal = target();
    for (;;) {
      // A drag of the scrubber asks for many rounds, of which only the latest is worth fetching.
      await this.fetching;
      if (!current()) return;
      const from = this.firstMissing(Math.max(first, target() - TRAIL + 1));
      if (from > target()) break;
      const { played } = await this.fetch(from, target());
      if (current() && played < target()) {
        this.say(`Playing up to round ${counted(target())}: at ${counted(played)}…`);
      }
    }
    this.status = "";
    this.show(this.frames.get(target()) as ShownFrame);
  }

  /** Shows up to `rounds` more rounds, as far as they have arrived, and says how many. */
  private advance(rounds: number): number {
    let shown = 0;
    for (; shown < rounds && this.playing; shown++) {
      const frame = this.frames.get(this.goal + 1);
      if (frame === undefined) break;
      this.show(frame);
    }
    const ahead = Math.min(MOST_AHEAD, 2 + Math.ceil(this.preferences.speed / 2));
    const from = this.firstMissing(this.goal + 1);
    if (!this.fetching && from <= Math.min(this.goal + ahead / 2, this.last ?? Infinity)) {
      this.fetch(from, this.goal + ahead).catch((error: unknown) => this.fail(error));
    }
    return shown;
  }

  private show(frame: ShownFrame): void {
    const { round, crash } = frame;
    this.frame = frame;
    this.goal = round;
    this.reached = Math.max(this.reached, round);
    const place = crash?.source ? `${crash.source.file}:${crash.source.line}` : crash?.message;
    if (place !== undefined && !this.seenCrashes.has(place)) {
      this.seenCrashes.add(place);
      this.followed = crash?.slot;
      this.playing = false;
    }
    if (round === this.last) this.playing = false;
    this.changed();
  }

  private firstMissing(from: number): number {
    let round = from;
    while (this.frames.has(round)) round++;
    return round;
  }

  private fetch(from: number, to: number): Promise<Progress> {
    const fetched = this.source.between(from, to).then((progress) => {
      for (const round of this.frames.keys()) {
        if (Math.abs(round - this.goal) > MOST_AHEAD) this.frames.delete(round);
      }
      for (const frame of progress.frames) this.frames.set(frame.round, frame);
      this.census = progress.census;
      this.last = progress.last;
      return progress;
    });
    const done = (): void => (this.fetching = undefined);
    this.fetching = fetched.then(done, done);
    return fetched;
  }
}
