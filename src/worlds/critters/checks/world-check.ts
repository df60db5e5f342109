import { chargedUnder, passed, type Verdict } from "../../../grading/verdict";
import type { Stopping } from "../hosted/specimen";
import { BIRTH, COLOR, MOVE, TEXT } from "../scenarios/scenario";
import type { Transcript } from "../scenarios/transcript";
import type { Inquiry } from "./inquiry";
import { firstMismatches, freeJudge, judgeOfMoves } from "./judge";
import { judgeOfLook } from "./looks";

const ASPECTS = ["constructor", "moves", "color", "text"];
const IN_A_WORLD = "This came up in a full simulation.";

/** `stops` are all that the specimen had met by the end of its worlds. */
export async function judgeWorld(
  inquiry: Inquiry,
  lives: readonly Transcript[],
  stops: ReadonlyMap<number, Stopping>,
  unsteady: boolean,
): Promise<Verdict> {
  const judges = [
    freeJudge(BIRTH),
    judgeOfMoves(inquiry.plan.species),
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
