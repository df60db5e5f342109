import { type MatcherResult, matcherResult } from "../../../grading/matcher-result";
import { columns } from "../../../reports/plain-text";
import { quote } from "../../../wording";
import { type Attack, Critter, type Direction } from "../api/critter";
import { mealsOf, movesOf } from "../api/mocks";

/** A misuse throws, so that `.not` cannot turn it into a pass. */
function critterOf(received: unknown, matcher: string): Critter {
  if (received instanceof Critter) return received;
  throw new TypeError(
    `${matcher} needs a critter of critter-grader/eat-fight, as in expect(new Bird()).`,
  );
}

function compared<Answer extends string | boolean>(
  matcher: string,
  noun: string,
  wanted: readonly Answer[],
  ask: (count: number) => Answer[],
): MatcherResult {
  if (typeof wanted !== "object" || !wanted.length)
    throw new TypeError(`${matcher} needs a list of one or more answers.`);
  const given = ask(wanted.length);
  const wrong = given.findIndex((answer, index) => answer !== wanted[index]);
  const rows = given
    .slice(0, wrong + 1)
    .map((answer, index) => [
      `${index + 1}`,
      String(answer),
      String(wanted[index]),
      index === wrong ? "◀" : "",
    ]);
  const table = columns([[noun, "it answered", "should be", ""], ...rows]).join("\n");
  return matcherResult(wrong < 0 ? undefined : table, `It did answer ${wanted.join(", ")}.`);
}

export const eatFightMatchers = {
  /** The critter's next moves are these. */
  toMove(received: unknown, moves: readonly Direction[]): MatcherResult {
    return compared("toMove", "move", moves, (count) =>
      movesOf(critterOf(received, "toMove"), count),
    );
  },

  /** Offered food once for each answer, the critter gives these answers. */
  toEat(received: unknown, answers: readonly boolean[]): MatcherResult {
    return compared("toEat", "offer", answers, (count) =>
      mealsOf(critterOf(received, "toEat"), count),
    );
  },

  /** Against an opponent with this text, the critter makes this attack. */
  toFight(received: unknown, opponent: string, attack: Attack): MatcherResult {
    const given = critterOf(received, "toFight").fight(opponent);
    const seen = `fight(${quote(opponent)}) returned ${given}`;
    return matcherResult(
      given === attack ? undefined : `${seen}; it should return ${attack}.`,
      `${seen}.`,
    );
  },
};
