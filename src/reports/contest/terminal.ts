import type { ContestResult, PlayedWorld } from "../../contest/result";
import { columns, oneLine, paragraphs } from "../plain-text";
import {
  intervalOf,
  isClose,
  measureOf,
  NOT_APART,
  percent,
  ranksOf,
  remarkOn,
  settingOf,
  titleOf,
} from "./wording";

export function contestText(result: ContestResult): string {
  const { ranking } = result;
  const measure = measureOf(result);
  const rows = ranking.map((one) => [
    `${one.rank}`,
    oneLine(one.name === undefined ? one.id : `${one.name} (${one.id})`),
    `${measure.inWords(one.survival).padStart(6)}${isClose(one) ? " ≈" : ""}`,
    intervalOf(one, measure),
    ranksOf(one),
    remarkOn(one, measure),
  ]);
  const remarks = ranking.flatMap(({ id, reason, notes = [] }) =>
    [...notes, ...(reason === undefined ? [] : [reason])].map((text) => oneLine(`${id}: ${text}`)),
  );
  return paragraphs([
    [titleOf(result), settingOf(result), ...result.notes].map(oneLine),
    columns([["rank", "entry", measure.name, "95% interval", "could rank", ""], ...rows]),
    ranking.some(isClose) ? [NOT_APART] : [],
    remarks,
  ]);
}

export function worldText(
  { seed, seats, counts, population, forfeits = [] }: PlayedWorld,
  isScored = false,
): string {
  const rows = seats.flatMap((id, seat) =>
    id === null
      ? []
      : [[oneLine(id), `${counts[seat]}`, isScored ? "" : percent(counts[seat] / population)]],
  );
  const lines = [
    oneLine(isScored ? `Seed ${seed}` : `Seed ${seed}, ${population} critters`),
    "",
    ...columns([isScored ? ["entry", "score", ""] : ["entry", "count", "survival"], ...rows]),
    ...forfeits.map(({ id, reason }) => oneLine(`${id} forfeits: ${reason}`)),
  ];
  return `${lines.join("\n")}\n`;
}
