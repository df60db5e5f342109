import { listOf } from "../../../wording";
import { ACTIONS } from "./view";

/** A set of actions, with one bit for each. */
export type ActionSet = number;

export const ANY_ACTION: ActionSet = 0b1111;

export function onlyAction(action: number): ActionSet {
  return 1 << action;
}

export function actionSetOf(actions: readonly number[]): ActionSet {
  return actions.reduce((set, action) => set | onlyAction(action), 0);
}

/** A negative answer, which stands for a failure, is in no set. */
export function allows(set: ActionSet, answer: number): boolean {
  return answer >= 0 && ((set >> answer) & 1) === 1;
}

export function actionsIn(set: ActionSet): number[] {
  return [...ACTIONS.keys()].filter((action) => allows(set, action));
}

export function lastActionIn(set: ActionSet): number {
  return 31 - Math.clz32(set);
}

/** "LEFT or RIGHT" */
export function actionsInWords(set: ActionSet): string {
  const names = actionsIn(set).map((action) => ACTIONS[action]);
  return listOf(names, "or");
}
