import type { Choices } from "../watch/protocol";
import { FIRST_PREFERENCES, type Preferences, SPEEDS } from "./preferences";

/* The settings are kept after the # of the page's address, so that a reload finds them. */

export interface Kept {
  readonly choices: Choices;
  readonly preferences: Preferences;
}

const COUNT = "count.";

/** The server checks the choices, as it does those of the form. */
export function readAddress(): Kept {
  const fields = new URLSearchParams(location.hash.slice(1));
  const number = (name: string): number | undefined =>
    fields.has(name) ? Number(fields.get(name)) : undefined;
  const counts = [...fields]
    .filter(([name]) => name.startsWith(COUNT))
    .map(([name, count]) => [name.slice(COUNT.length), Number(count)] as const);
  return {
    choices: {
      width: number("width"),
      height: number("height"),
      seed: fields.get("seed") ?? undefined,
      counts,
    },
    preferences: {
      speed: SPEEDS.find((speed) => speed === number("speed")) ?? FIRST_PREFERENCES.speed,
      debug: fields.has("debug"),
      bySpecies: fields.has("bySpecies"),
      sought: fields.get("sought") ?? "",
    },
  };
}

export function writeAddress({ choices: { counts = [], ...world }, preferences }: Kept): void {
  const changed = Object.entries(preferences).filter(
    ([name, value]) => value !== FIRST_PREFERENCES[name as keyof Preferences],
  );
  const fields = new URLSearchParams();
  for (const [name, value] of [...Object.entries<unknown>(world), ...changed]) {
    if (value !== undefined) fields.set(name, String(value));
  }
  for (const [label, count] of counts) fields.set(COUNT + label, String(count));
  const text = fields.toString();
  if (text !== location.hash.slice(1)) history.replaceState(null, "", `#${text}`);
}
