import type { ContestResult, PlayedWorld } from "../../contest/result";
import { columns, oneLine, paragraphs } from "../plain-text";
import {
  intervalOf,
  isClose,
  NOT_APART,
  percent,
  ranksOf,
  remarkOn,
  settingOf,
  titleOf,
} from "./wording";

export function contestText(result: ContestResult): string {
  const { ranking } = result;
  const rows = ranking.map((one) => [
    `${one.rank}`,
    oneLine(one.name === undefined ? one.id : `${one.name} (${one.id})`),
    `${percent(one.survival).padStart(6)}${isClose(one) ? " ≈" : ""}`,
    intervalOf(one),
    ranksOf(one),
    remarkOn(one),
  ]);
  const remarks = ranking.flatMap(({ id, reason, notes = [] }) =>
    [...notes, ...(reason === undefined ? [] : [reason])].map((text) => oneLine(`${id}: ${text}`)),
  );
  return paragraphs([
    [titleOf(result), settingOf(result), ...result.notes].map(oneLine),
    columns([["rank", "entry", "survival", "95% interval", "could rank", ""], ...rows]),
    ranking.some(isClose) ? [NOT_APART] : [],
    remarks,
  ]);
}

export function worldText({ seed, seats, counts, population, forfeits = [] }: PlayedWorld): string {
  const rows = seats.flatMap((id, seat) =>
    id === null ? [] : [[oneLine(id), `${counts[seat]}`, percent(counts[seat] / population)]],
  );
  const lines = [
    oneLine(`Seed ${seed}, ${population} critters`),
    "",
    ...columns([["entry", "count", "survival"], ...rows]),
    ...forfeits.map(({ id, reason }) => oneLine(`${id} forfeits: ${reason}`)),
  ];
  return `${lines.join("\n")}\n`;
}
