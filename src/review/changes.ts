import { type Edits, type Entry, entryKey, type Mark } from "../gradebook/marks-file";
import {
  type Criterion,
  type Decision,
  decisionOf,
  givesPoints,
  idOfOpinion,
  type Opinion,
} from "../gradebook/opinions";
import { isAdjustment } from "../gradebook/overrides-file";
import { numberIn } from "../gradebook/sheet";
import { rounded } from "../grading/scoring";
import { UsageError } from "../usage-error";
import { quote } from "../wording";
import { checkersOf, isRoutine, openChecksOf } from "./class-view";
import { type Marking, workOf } from "./marking";
import type { Change, Seen } from "./protocol";

/* What each action of the page does to the marker's own file. It never changes another's. */

type Edit = readonly [key: string, entry: Entry | undefined];
type Content = Pick<Mark, "items" | "points" | "comment" | "replaces">;

export function pointsTyped(text: string, least: number, most: number): number {
  const points = numberIn(text.trim());
  if (points !== undefined && points >= least && points <= most) return rounded(points);
  throw new UsageError(`The points are ${quote(text)}. Give a number from ${least} to ${most}.`);
}

/** The marker's own mark for one criterion of one student. */
class OwnMark {
  readonly criterion: Criterion;
  readonly decision: Decision;
  /** Everyone else's. */
  readonly others: readonly Opinion[];
  /** Without a mark that another marker has replaced. */
  private readonly content: Content;

  constructor(
    private readonly marking: Marking,
    private readonly seen: Seen,
    private readonly check: string,
  ) {
    const { markers, ownFile } = marking;
    const { result, ids } = workOf(marking, seen.student);
    const criterion = markers.criteriaOf(result).find(({ id }) => id === check);
    if (!criterion) throw new UsageError(`There is no check ${quote(check)} any more.`);
    const opinions = markers.opinionsOn(ids).filter((one) => one.check === check);
    const own = opinions.find(({ from, student }) => from === ownFile && student === result.id);
    this.criterion = criterion;
    this.decision = decisionOf(opinions, criterion, result.digest);
    this.others = opinions.filter((one) => one !== own);
    const { items, points, comment }: Content =
      own && this.decision.standing.includes(own) ? own : {};
    this.content = { items, points, comment, replaces: own?.replaces };
  }

  /** The items that the page shows as chosen. */
  get items(): string[] {
    const { items = [] } = this.decision.agreed ?? this.content;
    return items.filter((id) => this.criterion.items.some((item) => item.id === id));
  }

  /** An entry that is left with no mark and no comment is removed. */
  with(changes: Content): Edit {
    const { student, work } = this.seen;
    const mark: Mark = { student, work, check: this.check, ...this.content, ...changes };
    if (!givesPoints(mark)) delete mark.replaces;
    // The same mark as one that was replaced must not count as replaced too.
    const replaced = new Set(this.others.flatMap(({ replaces = [] }) => replaces));
    const idOf = (): string => idOfOpinion({ ...mark, marker: this.marking.marker });
    while (replaced.has(idOf())) mark.replaces = [...(mark.replaces ?? []), idOf()];
    return [entryKey(mark), givesPoints(mark) || mark.comment ? mark : undefined];
  }
}

function toggled(own: OwnMark, item: string): Edit {
  const all = own.criterion.items.map(({ id }) => id);
  if (!all.includes(item)) throw new UsageError(`${quote(item)} is no longer in the rubric.`);
  const items = all.filter((id) => own.items.includes(id) !== (id === item));
  // Taking back the last item leaves it unmarked, unless that would bring back another's mark.
  const isMark = items.length > 0 || own.others.some(givesPoints);
  return own.with({ items: isMark ? items : undefined, points: undefined });
}

function chosen(own: OwnMark, id: string): Edit {
  const opinion = own.decision.standing.find((one) => idOfOpinion(one) === id);
  if (!opinion) throw new UsageError("That mark has just changed. Look at it again.");
  const { items, points, comment } = opinion;
  const replaces = own.others.filter(givesPoints).map(idOfOpinion);
  return own.with({ items, points, comment, replaces });
}

function typed(marking: Marking, seen: Seen, change: Extract<Change, { kind: "set" }>): Edit {
  const { check, points, comment } = change;
  const own = new OwnMark(marking, seen, check);
  const total = workOf(marking, seen.student).result.maxScore;
  const [least, most] = isAdjustment(check)
    ? [-total, total]
    : [0, rounded(own.criterion.maxScore)];
  return own.with({
    ...(points !== undefined && {
      points: points.trim() ? pointsTyped(points, least, most) : undefined,
    }),
    ...(comment !== undefined && { comment: comment.trim() || undefined }),
  });
}

/** Marks as shown: rubric criteria with no item, marks on work that has changed, and flags. */
function accepted(marking: Marking, seen: Seen): Edit[] {
  const { markers } = marking;
  const work = workOf(marking, seen.student);
  const { result, ids } = work;
  const confirmed = [...markers.decisionsOn(result, ids)]
    .filter(([, { stale, undecided }]) => stale && !undecided)
    .map(([check, { agreed, comment }]) =>
      new OwnMark(marking, seen, check).with(
        agreed ? { items: agreed.items, points: agreed.points } : { comment },
      ),
    );
  const unmarked = openChecksOf(marking, work)
    .filter((check) => isRoutine(check) && markers.itemsOf(check.id).length > 0)
    .map(({ id }) => new OwnMark(marking, seen, id).with({ items: [] }));
  const flags = (result.flags ?? [])
    .filter((flag) => checkersOf(marking, work, flag).length === 0)
    .map((flag): Edit => [entryKey({ ...seen, flag }), { ...seen, flag }]);
  return [...confirmed, ...unmarked, ...flags];
}

async function listOfEdits(marking: Marking, change: Change): Promise<Edit[]> {
  if (change.kind === "set") return change.students.map((seen) => typed(marking, seen, change));
  const seen = { student: change.student, work: change.work };
  switch (change.kind) {
    case "toggle":
      return [toggled(new OwnMark(marking, seen, change.check), change.item)];
    case "choose":
      return [chosen(new OwnMark(marking, seen, change.check), change.opinion)];
    case "clear":
      return [[entryKey({ ...seen, check: change.check }), undefined]];
    case "accept":
      return accepted(marking, seen);
    case "flag": {
      const entry = { ...seen, flag: change.flag };
      const checkers = checkersOf(marking, workOf(marking, seen.student), change.flag);
      return [[entryKey(entry), checkers.includes(marking.marker) ? undefined : entry]];
    }
    case "comment": {
      const { file, line } = change;
      const result = marking.works.get(seen.student)?.result;
      const sources = result?.digest === seen.work && result && (await marking.sourcesOf(result));
      const code = (sources || []).find(({ path }) => path === file)?.text.split("\n")[line - 1];
      const source = code?.trim().slice(0, 160) || undefined;
      const entry = { ...seen, file, line, source, text: change.text.trim() };
      return [[entryKey(entry), entry.text ? entry : undefined]];
    }
  }
}

export async function editsOf(marking: Marking, change: Change): Promise<Edits> {
  return new Map(await listOfEdits(marking, change));
}
