import { stringify } from "csv-stringify/sync";
import type { ContestResult } from "../../contest/result";
import { scoreFrom } from "../../contest/standings";

const HEAD =
  "rank id name survival low high bestRank worstRank worlds forfeits finalist reason groupSurvival lasted";

export function contestCsv({ ranking, fullScore }: ContestResult): string {
  const head = fullScore ? HEAD.replace("survival", "score").replace("Survival", "Score") : HEAD;
  const shown = (share: number): number => (fullScore ? scoreFrom(share, fullScore) : share);
  const rows = ranking.map((one) => [
    ...[
      one.rank,
      one.id,
      one.name ?? "",
      shown(one.survival),
      ...one.interval.map(shown),
      ...one.ranks,
    ],
    ...[one.worlds, one.forfeits, one.finalist ? "finalist" : "", one.reason ?? ""],
    one.groupSurvival === undefined ? "" : shown(one.groupSurvival),
    one.lasted ?? "",
  ]);
  // Excel reads UTF-8 only after a byte order mark.
  const bom = /\P{ASCII}/u.test(rows.join());
  return stringify([head.split(" "), ...rows], { escape_formulas: true, bom });
}
