import type { ContestResult, Standing } from "../../contest/result";
import { scoreFrom } from "../../contest/standings";
import { counted } from "../../wording";

const FORMATS = {
  standard: "Each entry against the standard animals",
  "round-robin": "Round robin",
  groups: "Groups and a final",
};

export const NOT_APART = "≈ cannot be told apart from the next entry: the gap could be luck.";

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** What a contest ranks by. */
export interface Measure {
  readonly name: "survival" | "score";
  inWords(share: number): string;
}

export function measureOf({ fullScore }: ContestResult): Measure {
  if (fullScore === undefined) return { name: "survival", inWords: percent };
  return { name: "score", inWords: (share) => scoreFrom(share, fullScore).toFixed(1) };
}

export function titleOf({ species, shard }: ContestResult): string {
  return `${species} contest${shard ? `, part ${shard.index} of ${shard.count}` : ""}`;
}

export function settingOf({ format, worlds, width, height, rounds, seed }: ContestResult): string {
  const played = counted(worlds, format === "standard" ? "world" : "seed");
  return `${FORMATS[format]}: ${played}, ${width}x${height}, ${counted(rounds, "round")}, seed ${seed}`;
}

export function intervalOf({ worlds, interval: [low, high] }: Standing, measure: Measure): string {
  return worlds === 0 ? "" : `${measure.inWords(low)} to ${measure.inWords(high)}`;
}

export function ranksOf({ worlds, ranks: [best, worst] }: Standing): string {
  return worlds === 0 ? "" : best === worst ? `${best}` : `${best} to ${worst}`;
}

export function isClose({ worlds, apartFromNext }: Standing): boolean {
  return worlds > 0 && !apartFromNext;
}

export function remarkOn(
  { worlds, forfeits, finalist, groupSurvival, lasted }: Standing,
  measure: Measure,
): string {
  if (worlds === 0) return "did not play";
  const remarks = [
    groupSurvival !== undefined &&
      (finalist
        ? `finalist, ${measure.inWords(groupSurvival)} in its group`
        : "out after the groups"),
    lasted && `lasted ${counted(Math.round(lasted), "round")}`,
    forfeits > 0 && `forfeited ${counted(forfeits, "world")}`,
  ];
  return remarks.filter(Boolean).join(", ");
}
