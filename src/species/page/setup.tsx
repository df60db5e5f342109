import type { JSX } from "preact";
import { type Choices, LONGEST_SIDE, MOST_CRITTERS, type Opened } from "../watch/protocol";
import { Problem } from "./problem";

interface Props {
  readonly opened: Opened;
  readonly choices: Choices;
  /** Why the latest choices were not taken. */
  readonly refusal: string;
  readonly onChoose: (choices: Choices) => void;
}

export function Setup({ opened, choices, refusal, onChoose }: Props): JSX.Element {
  const { scene, offers } = opened;

  function choose(form: HTMLFormElement, seed?: string): void {
    const data = new FormData(form);
    const given = data.getAll("count").map(Number);
    const shown = offers.map(({ label }, index) => [label, given[index]] as const);
    onChoose({
      width: Number(data.get("width")),
      height: Number(data.get("height")),
      seed: seed ?? (data.get("seed") as string),
      // A species that does not compile just now keeps its count.
      counts: [...new Map([...(choices.counts ?? []), ...shown])],
    });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const fresh = event.submitter?.id === "new-seed";
    const seed = fresh ? Math.random().toString(36).slice(2, 8) : undefined;
    choose(event.currentTarget as HTMLFormElement, seed);
  }

  const side = { type: "number", required: true, min: 1, max: LONGEST_SIDE } as const;
  return (
    <form class="panel setup" aria-label="World" key={opened.world} onSubmit={submit}>
      <h2>World</h2>
      <div class="offers">
        {offers.map(({ label, file, count }) => (
          <label key={label}>
            <input
              type="number"
              name="count"
              aria-label={`Number of ${label}`}
              min={0}
              max={MOST_CRITTERS}
              defaultValue={`${count}`}
            />{" "}
            {label} <span class="muted">{file ?? (label.includes(" ") ? "" : "standard")}</span>
          </label>
        ))}
      </div>
      <div class="row">
        <label>
          Width <input {...side} name="width" defaultValue={`${scene.width}`} />
        </label>
        <label>
          Height <input {...side} name="height" defaultValue={`${scene.height}`} />
        </label>
        <label>
          Seed <input name="seed" size={12} defaultValue={scene.seed} />
        </label>
        <button class="primary">Restart</button>
        <button id="new-seed">New seed</button>
      </div>
      {refusal && <Problem notice={{ message: refusal }} />}
    </form>
  );
}
