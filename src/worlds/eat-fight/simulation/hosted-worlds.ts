import { explainStop } from "../../../grading/explanations";
import type { SourceLine } from "../../../source/file";
import { MOVE } from "../../../species/api/methods";
import { faultInWords, methodInWords } from "../../../species/checks/feedback/faults";
import { NULL } from "../../../species/protocol/trace";
import { UsageError } from "../../../usage-error";
import { total } from "../../../verification/statistics";
import { counted } from "../../../wording";
import { FIGHT } from "../engine/numbers";
import type { Tally } from "../engine/rules";
import { familyOf } from "../family/family";
import type { Match } from "../model/match";
import { USUAL_OPPONENTS } from "../model/recordings";
import { type CallListener, replay } from "../remote/replay";
import { type WorldLog, worldsRequest } from "../remote/worlds-request";
import { isStudent, type Player } from "./players";

/** A student's code has ended a world. */
export interface Failure {
  /** Its index among the players. */
  readonly player: number;
  readonly message: string;
  readonly at?: SourceLine;
  /** The critter's id, where it is known. */
  readonly id?: number;
}

/** A world gives its own opponents, so these are never used. */
const FAMILY = familyOf({ opponents: USUAL_OPPONENTS, hasCallbacks: true, mayStay: true });

/** A host logs every call of a request, and the log must fit in its memory. */
export const MOST_HOSTED_TURNS = 1_000_000;
const TURNS_A_BATCH = 12_500;

/** The turns of students' critters, were their numbers to stay as they start. */
export function hostedTurns({ entrants, rounds }: Match): number {
  return rounds * total(entrants.map(({ count, reference }) => (reference ? 0 : count)));
}

/** The players' indexes, in the order of a log's students. */
function hostedAmong(players: readonly Player[]): number[] {
  return [...players.keys()].filter((index) => isStudent(players[index]));
}

/** Has the students' host play the worlds, with the time for `timed` of them. A failure is a method that had to be stopped. */
export async function logWorlds(
  players: readonly Player[],
  matches: readonly Match[],
  timed = matches.length,
): Promise<WorldLog[] | Failure> {
  const students = players.filter(isStudent);
  const { host } = students[0].program;
  if (students.some(({ program }) => program.host !== host))
    throw new UsageError(
      "Java and TypeScript critters cannot share one world of this kind. In a contest, use --format standard.",
    );
  if (hostedTurns(matches[0]) > MOST_HOSTED_TURNS)
    throw new UsageError(
      `A submission's critters can have ${counted(MOST_HOSTED_TURNS, "turn")} in one world. Give fewer --rounds or a smaller --each.`,
    );
  const hosted = students.map((one) => ({ ...one, uncalled: 0, unlogged: 0 }));
  const batches = timed * (1 + hostedTurns(matches[0]) / TURNS_A_BATCH);
  const outcome = await host.run({ ...worldsRequest(FAMILY, hosted, matches), batches });
  if (outcome.kind === "answered") return outcome.value;
  const student = outcome.stop.batch % students.length;
  const subject = methodInWords(
    { species: students[student], family: FAMILY },
    outcome.stop.method,
  );
  const at = { file: students[student].program.declaration.file.path };
  return {
    player: hostedAmong(players)[student],
    message: explainStop(subject, outcome.stop, at).message,
    at,
  };
}

/** Listens to a replay for calls that fail. A move or an attack may be null. */
export function failuresIn(
  players: readonly Player[],
  log: WorldLog,
  report: (failure: Failure) => void,
): (student: number) => CallListener {
  return (student) => {
    const { answers, faults } = log.students[student];
    const player = hostedAmong(players)[student];
    const owner = { species: players[player], family: FAMILY };
    return ({ id }, method, index) => {
      const answer = answers[index];
      if (answer >= 0 || (answer === NULL && (method === MOVE || method === FIGHT))) return;
      const fault = faults.get(index);
      const nothing = `${methodInWords(owner, method)} returned ${answer === NULL ? "null" : "undefined"}.`;
      report({
        player,
        id,
        at: fault?.at,
        message: fault ? faultInWords(owner, method, fault).message : nothing,
      });
    };
  };
}

/** How each species stands at the end of a logged world, or else its first failure. */
export function endOf(players: readonly Player[], match: Match, log: WorldLog): Tally[] | Failure {
  let first: Failure | undefined;
  const { tallies } = replay(
    match,
    log,
    failuresIn(players, log, (failure) => (first ??= failure)),
  );
  return first ?? tallies;
}
