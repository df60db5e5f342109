import type { JSX } from "preact";
import { ask, download } from "../../viewer/client";
import { counted } from "../../wording";
import type { Choices, Opened, Saved } from "../watch/protocol";
import { readAddress, writeAddress } from "./address";
import type { PageParts } from "./parts";
import { Playback } from "./playback";
import { Problem } from "./problem";
import { Setup } from "./setup";
import { liveSource } from "./source";
import { Player } from "./player";

/** The page while the command serves it. */
export class Live {
  private current?: { opened: Opened; playback: Playback };
  private kept = readAddress();
  private choices = this.kept.choices;
  private error = "";
  private refusal = "";
  private busy = "";
  private opening = Promise.resolve();

  constructor(
    private readonly parts: PageParts,
    private readonly redraw: () => void,
  ) {}

  /** Starts a new world, with the files as they are now. */
  open(): void {
    this.inTurn(async () => {
      try {
        await this.replace(this.choices);
      } catch (error) {
        if (this.current) throw error;
        // There is no form yet in which to correct the choices of the address.
        await this.replace({});
        this.refusal = (error as Error).message;
      }
    });
  }

  view(): JSX.Element {
    const problem = this.error && <Problem notice={{ message: this.error }} />;
    if (!this.current) return problem || <p class="muted">{this.busy}</p>;
    const { opened, playback } = this.current;
    const save = (): void => void this.attempt("Saving…", () => this.save(opened, playback));
    return (
      <Player
        playback={playback}
        actions={
          <>
            <button onClick={save}>Save replay</button>
            {this.busy && <span class="muted">{this.busy}</span>}
          </>
        }
        notices={[
          ...opened.notices.map((notice) => <Problem notice={notice} />),
          ...opened.notes.map((note) => <div class="note">{note}</div>),
          problem,
        ]}
      >
        <Setup
          opened={opened}
          choices={this.choices}
          refusal={this.refusal}
          onChoose={(choices) => this.choose(choices)}
        />
      </Player>
    );
  }

  /** Choices that are refused leave the old world, paused. */
  private choose(choices: Choices): void {
    this.inTurn(() =>
      this.replace(choices).catch((error: Error) => {
        this.refusal = error.message;
      }),
    );
  }

  private inTurn(opening: () => Promise<void>): void {
    this.opening = this.opening.then(() => this.attempt("Loading the critters…", opening));
  }

  private changed(): void {
    const { choices } = this.kept;
    const preferences = this.current?.playback.preferences ?? this.kept.preferences;
    if (choices !== this.choices || preferences !== this.kept.preferences) {
      writeAddress((this.kept = { choices: this.choices, preferences }));
    }
    this.redraw();
  }

  private async attempt(busy: string, work: () => Promise<void>): Promise<void> {
    [this.busy, this.error] = [busy, ""];
    this.changed();
    try {
      await work();
    } catch (error) {
      this.error = (error as Error).message;
    }
    this.busy = "";
    this.changed();
  }

  private async replace(choices: Choices): Promise<void> {
    const old = this.current;
    const wasPlaying = old?.playback.playing;
    old?.playback.stop();
    const opened = await ask<Opened>({ kind: "open", choices, replaces: old?.opened.world });
    const { preferences } = this.kept;
    const playback = new Playback(
      liveSource(this.parts, opened),
      () => this.changed(),
      preferences,
    );
    if (wasPlaying) playback.start();
    else playback.goTo(0);
    // The user may have started it again while the files were compiling.
    old?.playback.stop();
    this.choices = choices;
    this.refusal = "";
    this.current = { opened, playback };
  }

  private async save({ world }: Opened, playback: Playback): Promise<void> {
    const { reached, goal } = playback;
    const { html, from, to } = await ask<Saved>({ kind: "save", world, to: reached, shown: goal });
    download("critters-replay.html", html);
    const cut = from > 0 || to < reached ? " More would not fit in one file." : "";
    playback.say(`Saved rounds ${counted(from)} to ${counted(to)}.${cut}`);
  }
}
