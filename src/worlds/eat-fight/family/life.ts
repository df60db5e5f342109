import { MOVE } from "../../../species/api/methods";
import { EAT, FIGHT, MATE, MATE_END, SLEEP, WAKEUP, WIN } from "../engine/numbers";

/*
 * Keeps a scenario's callbacks in an order that a world could give, since right code may rely on that
 * order. Life.java is its twin. This file also runs in QuickJS.
 */

const [HAS_JUST_FOUGHT, HAS_JUST_EATEN, MATING, HAS_MATED] = [1, 2, 4, 8];
export const ASLEEP = 16;

/** Whether the callback can come now. If not, it is not made. */
export function canCome(life: number, method: number): boolean {
  if (method === WIN) return (life & HAS_JUST_FOUGHT) !== 0;
  if (method === SLEEP) return (life & HAS_JUST_EATEN) !== 0;
  if (method === WAKEUP) return (life & ASLEEP) !== 0;
  if (method === MATE) return (life & HAS_MATED) === 0;
  return method !== MATE_END || (life & MATING) !== 0;
}

/** The callback that must come before this method can, if there is one. */
export function dueBefore(life: number, method: number): number | undefined {
  if ((method === MOVE || method === EAT) && life & ASLEEP) return WAKEUP;
  return method === MOVE && life & MATING ? MATE_END : undefined;
}

export function lifeAfter(life: number, method: number, answer: unknown): number {
  const lasting = life & ~(HAS_JUST_FOUGHT | HAS_JUST_EATEN);
  if (method === FIGHT) return lasting | HAS_JUST_FOUGHT;
  if (method === EAT && answer === true) return lasting | HAS_JUST_EATEN;
  if (method === SLEEP) return lasting | ASLEEP;
  if (method === WAKEUP) return lasting & ~ASLEEP;
  if (method === MATE) return lasting | MATING | HAS_MATED;
  return method === MATE_END ? lasting & ~MATING : lasting;
}
