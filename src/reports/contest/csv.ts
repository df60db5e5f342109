import { stringify } from "csv-stringify/sync";
import type { ContestResult } from "../../contest/result";

const HEAD =
  "rank id name survival low high bestRank worstRank worlds forfeits finalist reason groupSurvival lasted";

export function contestCsv({ ranking }: ContestResult): string {
  const rows = ranking.map((one) => [
    ...[one.rank, one.id, one.name ?? "", one.survival, ...one.interval, ...one.ranks],
    ...[one.worlds, one.forfeits, one.finalist ? "finalist" : "", one.reason ?? ""],
    one.groupSurvival ?? "",
    one.lasted ?? "",
  ]);
  // Excel reads UTF-8 only after a byte order mark.
  const bom = /\P{ASCII}/u.test(rows.join());
  return stringify([HEAD.split(" "), ...rows], { escape_formulas: true, bom });
}
