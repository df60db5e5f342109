/* Turns a rule's matches into actions on particular sprites. */
import type { Cause, PendingAction } from "./actions";
import type { Field } from "./field";
import type { Match, Matcher } from "./matching";
import { type Action, boundBy, type Noun, type Rule } from "./rules";
import type { Sprite } from "./sprite";

export const UNBOUND: Match = { sprites: [], fresh: true };
const OTHERWISE: Cause = { lasts: false, isEvent: false };

/** Two of a kind match in both orders. This says if an action should still run only once. */
function isForThePair({ who }: Action, { conditions }: Rule): boolean {
  if (who) return who.scope === "both" || who.scope === "all";
  return conditions.some((one) => one.type === "contact" && one.whom.scope === "other");
}

export class Binder {
  constructor(
    private readonly field: Field,
    private readonly matcher: Matcher,
  ) {}

  actionsOf(rule: Rule, cause: Cause, matches: readonly Match[]): PendingAction[] {
    const pending: PendingAction[] = [];
    let pairs: Set<string> | undefined;
    for (const match of matches) {
      if (!match.fresh) continue;
      const [a, b] = match.contact ?? [];
      const isRepeat = b !== undefined && pairs?.has(`${b.id} ${a?.id}`);
      if (b && a?.kind === b.kind) (pairs ??= new Set()).add(`${a.id} ${b.id}`);
      for (const action of rule.actions) {
        if (!(isRepeat && isForThePair(action, rule)))
          pending.push(this.bind(action, cause, match));
      }
    }
    return pending;
  }

  /** An Otherwise acts on each sprite that has no match, or on others when nothing matches. */
  otherwiseOf({ conditions, otherwise }: Rule, matches: readonly Match[]): PendingAction[] {
    const bound = conditions.flatMap(boundBy);
    return (otherwise?.actions ?? []).flatMap((action) => {
      const kind = action.who?.kind;
      const isBound = action.who?.scope !== "all" && bound.some((noun) => noun.kind === kind);
      if (!isBound && matches.length > 0) return [];
      const matched = new Set(
        matches.map(({ sprites }) => sprites.find((one) => one.kind === kind)),
      );
      const pending = this.bind(action, OTHERWISE, UNBOUND);
      return { ...pending, subjects: pending.subjects.filter((sprite) => !matched.has(sprite)) };
    });
  }

  private bind(action: Action, cause: Cause, match: Match): PendingAction {
    const subjects = action.who ? this.meant(action.who, match.sprites) : [];
    const whom = "whom" in action && action.type !== "insert" ? action.whom : undefined;
    const objects = whom ? this.meant(whom, match.sprites, subjects[0]) : [];
    return { action, cause, match, subjects, objects };
  }

  private meant(noun: Noun, bound: readonly Sprite[], subject?: Sprite): readonly Sprite[] {
    const named = bound.filter(({ kind }) => kind === noun.kind);
    const isPair = named.some((sprite) => sprite !== named[0]);
    const fits = (sprite: Sprite): boolean => sprite.fits(noun, this.field.frame);
    if (noun.scope === "both" && isPair) return [...new Set(named)].filter(fits);
    if (noun.scope === "other" && !isPair) {
      return this.matcher.those(noun).filter((sprite) => !named.includes(sprite));
    }
    // In "a fox sees a fox, it chases the fox", the object is the other one.
    const excluded = noun.scope === "other" && subject?.kind !== noun.kind ? named[0] : subject;
    const candidates = named.filter((sprite) => sprite !== excluded);
    if (noun.scope === "all" || noun.scope === "both" || candidates.length === 0) {
      return this.matcher.those(noun);
    }
    return candidates.filter(fits).slice(0, 1);
  }
}
