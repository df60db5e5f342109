import { meanOf } from "../../contest/intervals";
import { rounded } from "../../grading/scoring";
import { counted } from "../../wording";
import { type Content, tag } from "./markup";

const BINS = 10;

/** A histogram of settled scores. Each bar has its count and its range in words. */
export function distributionOf(scores: readonly number[], maxScore: number): Content {
  if (scores.length === 0 || maxScore === 0) return tag("p", {}, "No score is settled yet.");
  const counts = Array.from({ length: BINS }, () => 0);
  for (const score of scores)
    counts[Math.min(BINS - 1, Math.floor(rounded(score * BINS) / maxScore))]++;
  const sorted = [...scores].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const median = rounded((sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2);
  const mean = rounded(meanOf(sorted));
  const bars = counts.map((count, bin) => {
    const [from, to] = [bin, bin + 1].map((edge) => rounded((edge * maxScore) / BINS));
    const range = bin === BINS - 1 ? `${from} or more` : `${from} to under ${to}`;
    const height = `height:${rounded((6 * count) / Math.max(...counts))}rem`;
    return tag(
      "li",
      { "aria-label": `${range}: ${counted(count, "student")}` },
      tag("span", {}, count),
      tag("span", { class: "bar", style: height }),
      tag("span", { class: "quiet" }, bin === BINS - 1 ? `${from}+` : `${from}–${to}`),
    );
  });
  return [
    tag(
      "p",
      {},
      `${counted(scores.length, "settled score")} out of ${maxScore}: median ${median}, mean ${mean}, lowest ${sorted[0]}, highest ${sorted.at(-1)}.`,
    ),
    tag("ol", { class: "histogram" }, bars),
  ];
}
