import { singular } from "pluralize";
import { type Action, type Group, type Noun, nounsOf, type Plan, type Rule } from "../engine/rules";
import type { Form } from "./grammar";
import { type Diagnostic, LEGEND } from "./tokenizer";

export function nounsIn(form: Form): Noun[] {
  if (form.form === "control") return [form.who];
  if (form.form === "declare") return form.groups.map(({ who }) => who);
  return [...(form.form === "rule" ? form.conditions : []), ...form.actions].flatMap(nounsOf);
}

/** Gives a noun's singular, trusting first the words that the plan or the assignment uses. */
export function inflector(
  used: Iterable<string>,
  known: readonly string[],
): (word: string) => string {
  const fixed = new Set([...LEGEND.values(), ...known]);
  const all = new Set([...used, ...fixed]);
  return (word) => {
    if (fixed.has(word)) return word;
    const stems = [word.replace(/s$/, ""), word.replace(/es$/, "")].filter((stem) => stem !== word);
    const stem = stems.find((one) => all.has(one)) ?? word;
    return fixed.has(stem) ? stem : singular(stem) || stem;
  };
}

/** Puts sentences together, one after another, into the parts of a plan. */
export class PlanBuilder {
  readonly groups: Group[] = [];
  readonly starts: Action[] = [];
  readonly rules: Rule[] = [];
  player: Plan["player"];
  /** The sentence before, which is null if it could not be read. */
  private previous?: Form | null;
  private lastNamed?: string;

  constructor(
    private readonly diagnostics: Diagnostic[],
    private readonly kindOf: (word: string) => string,
  ) {}

  add(form: Form | null, sentence: number, at: number): void {
    if (form) {
      this.resolve(form);
      this.store(form, sentence, (message) => this.diagnostics.push({ at, message }));
    }
    this.previous = form;
  }

  private resolve(form: Form): void {
    const { previous } = this;
    const rule = form.form === "otherwise" ? previous : form;
    const named = rule?.form === "rule" ? rule.conditions.flatMap(nounsOf) : [];
    const earlier = new Set(previous ? nounsIn(previous).map(({ kind }) => kind) : []);
    let first = form.form === "alone" && earlier.size === 1 ? [...earlier][0] : undefined;
    if (form.form === "otherwise") first = named[0]?.kind;
    for (const noun of nounsIn(form)) {
      if (noun.kind === "it" || noun.kind === "they") {
        const kind = noun.kind === "it" ? first : this.lastNamed;
        if (kind === undefined && previous !== null) {
          const message = `I cannot tell who "${noun.kind}" is. Name the character.`;
          this.diagnostics.push({ at: noun.at, message });
        }
        noun.kind = kind ?? "";
        continue;
      }
      if (
        noun.kind === "player" &&
        this.player &&
        !this.groups.some(({ who }) => who.kind === "player")
      ) {
        noun.kind = this.player.kind;
      }
      this.lastNamed = noun.kind = this.kindOf(noun.kind);
      if (form.form === "alone" && noun === nounsIn(form)[0]) first = noun.kind;
      first ??= noun.kind;
    }
  }

  private store(form: Form, sentence: number, refuse: (message: string) => void): void {
    if ("actions" in form) {
      const keys = form.form === "rule" ? form.conditions : [];
      const hasArrow = keys.some(
        (one) => one.type === "key" && /^(arrow|left|right|up|down)$/.test(one.key),
      );
      if (
        !hasArrow &&
        form.actions.some((one) => one.type === "move" && one.direction === "same")
      ) {
        refuse('"The same direction" needs an arrow key in its When.');
      }
    }
    switch (form.form) {
      case "declare":
        for (const { who, count, place } of form.groups) {
          if (Number.isInteger(count) && count >= 0) this.groups.push({ who, count, place });
          else refuse(`There cannot be ${count} of a character. Use a whole number.`);
        }
        return;
      case "control":
        if (this.player && this.player.kind !== form.who.kind) {
          return refuse(
            `The player already controls the ${this.player.kind}, and can control only one kind of character.`,
          );
        }
        this.player = { kind: form.who.kind, mouse: form.mouse };
        return;
      case "alone": {
        this.starts.push(...form.actions.filter(({ initial }) => initial));
        const actions = form.actions.filter(({ initial }) => !initial);
        if (actions.length > 0) this.rules.push({ sentence, conditions: [], actions });
        return;
      }
      case "rule":
        if (form.conditions.length > 2) {
          refuse(
            'A sentence can have two conditions at most. Make one an adjective, as in "a hungry owl".',
          );
        }
        for (const conditions of form.either
          ? form.conditions.map((one) => [one])
          : [form.conditions]) {
          const spendsBullet = conditions.some((one) => "shot" in one);
          this.rules.push({ sentence, conditions, actions: form.actions, spendsBullet });
        }
        return;
      case "otherwise":
        if (this.previous === null) return;
        if (this.previous?.form !== "rule") {
          return refuse("This Otherwise has no When. Put a When sentence just before it.");
        }
        if (this.previous.either) {
          return refuse('An Otherwise cannot follow a When with "or". Split that sentence in two.');
        }
        this.rules[this.rules.length - 1].otherwise = { sentence, actions: form.actions };
    }
  }
}
