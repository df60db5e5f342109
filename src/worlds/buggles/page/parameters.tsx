import type { JSX } from "preact";
import type { NamedTexts } from "../protocol/messages";

interface Props {
  readonly parameters: NamedTexts;
  /** Those that the user has changed. */
  readonly typed: Readonly<Record<string, string>>;
  readonly onChange: (typed: Readonly<Record<string, string>>) => void;
}

/** What the window of a `ParameterFrame` would show. A change runs the program again. */
export function Parameters({ parameters, typed, onChange }: Props): JSX.Element {
  return (
    <div class="row parameters" role="group" aria-label="Parameters">
      {parameters.map(([name, text]) => (
        <label key={name}>
          {name}{" "}
          <input
            value={Object.hasOwn(typed, name) ? typed[name] : text}
            maxLength={1000}
            onChange={(event) => onChange({ ...typed, [name]: event.currentTarget.value })}
          />
        </label>
      ))}
      <button onClick={() => onChange({})} disabled={Object.keys(typed).length === 0}>
        Use the usual values
      </button>
    </div>
  );
}
