import { chargedUnder, passed, type Verdict } from "../../../grading/verdict";
import type { MethodStop } from "../remote/critter-under-test";
import { BIRTH, COLOR, MOVE, TEXT } from "../protocol/scenario";
import type { Trace } from "../protocol/trace";
import type { Inquiry } from "./inquiry";
import { firstMismatches, freeOracle, moveOracle } from "./oracle";
import { judgeOfLook } from "./looks";

const ASPECTS = ["constructor", "moves", "color", "text"];
const IN_A_WORLD = "This came up in a full simulation.";

/** `stops` are all that the specimen had met by the end of its worlds. */
export async function judgeWorld(
  inquiry: Inquiry,
  lives: readonly Trace[],
  stops: ReadonlyMap<number, MethodStop>,
  unsteady: boolean,
): Promise<Verdict> {
  const judges = [
    freeOracle(BIRTH),
    moveOracle(inquiry.plan.species),
    judgeOfLook(inquiry, COLOR),
    judgeOfLook(inquiry, TEXT),
  ];
  let excused: string | undefined;
  for (const ask of [BIRTH, MOVE, COLOR, TEXT]) {
    const stop = stops.get(ask);
    const mismatches = firstMismatches(judges[ask], lives);
    if (stop === undefined && mismatches.length === 0) continue;
    if (inquiry.charged.has(ask)) excused ??= ASPECTS[ask];
    else if (unsteady && !stop && ask !== BIRTH) excused ??= "steady";
    else {
      const verdict = stop
        ? inquiry.stopVerdict(stop)
        : await inquiry.failure(judges[ask], mismatches);
      return { ...verdict, message: `${verdict.message}\n${IN_A_WORLD}` };
    }
  }
  return excused ? chargedUnder(`${inquiry.plan.species.name}/${excused}`) : passed();
}
