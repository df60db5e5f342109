import type { JSX } from "preact";
import { ask, download } from "../../../viewer/client";
import { counted } from "../../../wording";
import type { Choices, Opened, Saved } from "../watch/protocol";
import { Playback } from "./playback";
import { Problem } from "./problem";
import { Setup } from "./setup";
import { liveSource } from "./source";
import { Player } from "./player";

/** The page while the command serves it. */
export class Live {
  private current?: { opened: Opened; playback: Playback };
  private choices: Choices = {};
  private error = "";
  private busy = "";
  private opening = Promise.resolve();

  constructor(private readonly changed: () => void) {}

  /** Starts a new world. Choices that are refused leave the old one, paused. */
  open(choices?: Choices): void {
    this.opening = this.opening.then(() =>
      this.attempt("Loading the critters…", () => this.replace(choices ?? this.choices)),
    );
  }

  view(): JSX.Element {
    const problem = this.error && <Problem notice={{ message: this.error }} />;
    if (!this.current) return problem || <p class="muted">{this.busy}</p>;
    const { opened, playback } = this.current;
    const save = (): void => void this.attempt("Saving…", () => this.save(opened, playback));
    return (
      <Player
        playback={playback}
        judged={opened.judged}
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
        <Setup opened={opened} choices={this.choices} onChoose={(choices) => this.open(choices)} />
      </Player>
    );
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
    const playback = new Playback(liveSource(opened), this.changed);
    playback.speed = old?.playback.speed ?? playback.speed;
    if (wasPlaying) playback.start();
    else playback.goTo(0);
    // The user may have started it again while the files were compiling.
    old?.playback.stop();
    this.choices = choices;
    this.current = { opened, playback };
  }

  private async save({ world }: Opened, playback: Playback): Promise<void> {
    const { html, from, to } = await ask<Saved>({ kind: "save", world, to: playback.reached });
    download("critters-replay.html", html);
    playback.say(`Saved rounds ${counted(from)} to ${counted(to)}.`);
  }
}
