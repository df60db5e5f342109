import { MOST_SCREENS } from "../engine/game";
import type { Action, Cell, Group, Player, Rule } from "../engine/rules";
import { type Clause, isAction, isSetup, type Setup, type Statement } from "./statements";

type Refuse = (message: string) => void;

const ARROW = /^(arrow|left|right|up|down)$/;

/** Puts sentences together, one after another, into the parts of a plan. */
export class PlanBuilder {
  readonly groups: Group[] = [];
  readonly starts: Action[] = [];
  readonly rules: Rule[] = [];
  player?: Player;
  screens?: number;
  /** The sentence before, which is null if it could not be read. */
  private previous?: readonly Statement[] | null;
  /** A sentence may place characters that a later one introduces. */
  private readonly placings: (() => void)[] = [];

  constructor(private readonly cells: readonly Cell[]) {}

  add(statements: readonly Statement[] | null, sentence: number, refuse: Refuse): void {
    for (const statement of statements ?? []) this.store(statement, sentence, refuse);
    this.previous = statements;
  }

  finish(): void {
    this.placings.forEach((place) => place());
  }

  private store({ type, conditions, clauses }: Statement, sentence: number, refuse: Refuse): void {
    const actions = clauses.filter(isAction);
    const hasArrow = conditions.some((one) => one.type === "key" && ARROW.test(one.key));
    if (!hasArrow && actions.some((one) => one.type === "move" && one.direction === "same")) {
      refuse(
        '"The same direction" needs an arrow key in its When. Begin with: When an arrow is pressed,',
      );
    }
    if (type === "alone") {
      for (const setup of clauses.filter(isSetup)) this.setUp(setup, refuse);
      this.starts.push(...actions.filter(isInitial));
      const always = actions.filter((one) => !isInitial(one));
      if (always.length > 0) this.rules.push({ sentence, conditions, actions: always });
    } else if (clauses.some(isSetup)) {
      refuse(
        "Who the player is, and where characters start, cannot depend on a When. Say it in a sentence of its own.",
      );
    } else if (type === "otherwise") {
      this.addOtherwise(actions, sentence, refuse);
    } else {
      if (conditions.length > 2) {
        refuse(
          'A sentence can have two conditions at most. Make one an adjective, as in "a hungry owl".',
        );
      }
      // The alternatives of a sentence share their actions, and so the limit on how often they insert.
      const last = this.rules.at(-1);
      const isShared =
        last?.sentence === sentence && JSON.stringify(last.actions) === JSON.stringify(actions);
      this.rules.push({ sentence, conditions, actions: isShared ? last.actions : actions });
    }
  }

  private addOtherwise(actions: Action[], sentence: number, refuse: Refuse): void {
    if (this.previous === null) return;
    const [when, rule] = [this.previous?.at(-1), this.rules.at(-1)];
    if (when?.type !== "when")
      return refuse("This Otherwise has no When. Put a When sentence just before it.");
    if (when.either)
      return refuse('An Otherwise cannot follow a When with "or". Split that sentence in two.');
    if (rule) rule.otherwise = { sentence, actions };
  }

  private setUp(setup: Setup, refuse: Refuse): void {
    switch (setup.type) {
      case "declare": {
        const { who, count, places, grid } = setup;
        if (Number.isInteger(count) && count >= 0) this.groups.push({ who, count, places, grid });
        else refuse(`There cannot be ${count} of a character. Use a whole number.`);
        return;
      }
      case "place":
        return void this.placings.push(() => this.place(setup, refuse));
      case "canvas":
        if (
          Number.isInteger(setup.screens) &&
          setup.screens >= 1 &&
          setup.screens <= MOST_SCREENS
        ) {
          this.screens = setup.screens;
        } else refuse(`A canvas can be from 1 to ${MOST_SCREENS} frames wide.`);
        return;
      case "control": {
        const { who, mouse } = setup;
        const known = this.player;
        if (known && known.who.kind !== who.kind) {
          return refuse(
            `The player already controls the ${known.who.kind}, and can control only one kind of character.`,
          );
        }
        // "With the mouse" gives both coordinates, and a sentence about one of them narrows that.
        const narrowest = [mouse, known?.mouse ?? []]
          .filter(({ length }) => length > 0)
          .sort((a, b) => a.length - b.length);
        const isCrossed = narrowest[1]?.length === 1 && narrowest[0][0] !== narrowest[1][0];
        this.player = {
          who: known?.who ?? who,
          mouse: isCrossed ? ["x", "y"] : (narrowest[0] ?? []),
        };
      }
    }
  }

  private place({ who, places, grid }: Setup & { type: "place" }, refuse: Refuse): void {
    if (this.cells.some(({ kind }) => kind === who.kind)) {
      return refuse(
        `The map already places the ${who.kind}. Move it there, or take this sentence out.`,
      );
    }
    const ofKind = this.groups.filter((group) => group.who.kind === who.kind);
    const meant = ofKind.filter(({ who: { traits } }) =>
      who.traits.every(({ attribute }) => traits.some((one) => one.attribute === attribute)),
    );
    if (meant.length === 0) {
      const name = [...who.traits.map(({ attribute }) => attribute), who.kind].join(" ");
      return refuse(`No ${name} is there at the start to be placed. Add: There is one ${name}.`);
    }
    for (const group of meant) {
      const placed = {
        ...group,
        places: places.length > 0 ? places : group.places,
        grid: grid ?? group.grid,
      };
      this.groups[this.groups.indexOf(group)] = placed;
    }
  }
}

function isInitial({ initial }: Clause): boolean {
  return initial === true;
}
