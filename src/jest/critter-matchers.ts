import type { GradingOptions } from "../index";
import { columns } from "../reports/plain-text";
import { type Action, Critter, Neighbor } from "../worlds/critters/api/critter";
import { movesOf, type Sight } from "../worlds/critters/api/mocks";
import { type Odds, unfairnessOf } from "./fair-choice";
import { type MatcherOutcome, outcomeOf } from "./outcome";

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
  ): MatcherOutcome {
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
    return outcomeOf(wrong < 0 ? undefined : table, `It did make the moves ${moves.join(", ")}.`);
  },

  /** Shown one sight again and again, the critter chooses at random with these odds. */
  toChooseFairly(received: unknown, sight: Sight, odds: Odds): MatcherOutcome {
    const fault = unfairnessOf(critterOf(received, "toChooseFairly"), sight, odds);
    return outcomeOf(fault, "Its choices could not be told from fair ones.");
  },

  /** The class passes the grader's checks of this species' behaviour. It must be awaited. */
  async toConformTo(
    received: unknown,
    species: string,
    options: GradingOptions = {},
  ): Promise<MatcherOutcome> {
    const { faultsAs } = await import("./conformance");
    return outcomeOf(await faultsAs(received, species, options), `It does behave as ${species}.`);
  },
};
