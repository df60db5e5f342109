import { type MatcherResult, matcherResult } from "../../../grading/matcher-result";
import { columns } from "../../../reports/plain-text";
import { type Action, Critter, Neighbor } from "../api/critter";
import { movesOf, type Sight } from "../api/mocks";
import { type Odds, unfairnessOf } from "./fair-choice";

/** A misuse throws, so that `.not` cannot turn it into a pass. */
function critterOf(received: unknown, matcher: string): Critter {
  if (received instanceof Critter) return received;
  throw new TypeError(`${matcher} needs a critter, as in expect(new Lion()).`);
}

export const critterMatchers = {
  /** Shown each sight in turn, the critter makes these moves. */
  toMakeMoves(
    received: unknown,
    script: readonly Sight[],
    moves: readonly Action[],
  ): MatcherResult {
    if (script.length !== moves.length || script.length === 0) {
      const counts = `${script.length} and ${moves.length}`;
      throw new TypeError(`toMakeMoves needs as many sights as moves, and some. It got ${counts}.`);
    }
    const made = movesOf(critterOf(received, "toMakeMoves"), script);
    const wrong = made.findIndex((move, index) => move !== moves[index]);
    const rows = script.slice(0, wrong + 1).map(({ front = Neighbor.EMPTY }, index) => {
      return [`${index + 1}`, front, String(made[index]), moves[index], index === wrong ? "◀" : ""];
    });
    const table = columns([["move", "in front", "it did", "should be", ""], ...rows]).join("\n");
    return matcherResult(
      wrong < 0 ? undefined : table,
      `It did make the moves ${moves.join(", ")}.`,
    );
  },

  /** Shown one sight again and again, the critter chooses at random with these odds. */
  toChooseFairly(received: unknown, sight: Sight, odds: Odds): MatcherResult {
    const fault = unfairnessOf(critterOf(received, "toChooseFairly"), sight, odds);
    return matcherResult(fault, "Its choices could not be told from fair ones.");
  },
};
