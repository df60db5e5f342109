/** A failing test that is being made shorter. */
export interface Shrinking<Step> {
  /** The shortest failing steps so far. The last is the one that fails. */
  readonly current: readonly Step[];
  readonly hasBudget: boolean;
  /** Tries the candidates, and says whether `current` is now shorter. */
  improve(candidates: readonly Step[][]): Promise<boolean>;
}

/** Delta debugging (Zeller and Hildebrandt, 2002): takes out ever smaller chunks of the steps. */
export async function removeChunks<Step>(shrinking: Shrinking<Step>): Promise<void> {
  for (let chunks = 2; shrinking.hasBudget;) {
    const { current } = shrinking;
    const removable = current.length - 1;
    const size = Math.ceil(removable / chunks);
    if (size === 0) return;
    const candidates = Array.from({ length: Math.ceil(removable / size) }, (_, index) =>
      current.toSpliced(index * size, Math.min(size, removable - index * size)),
    );
    if (await shrinking.improve(candidates)) chunks = Math.max(2, chunks - 1);
    else if (size === 1) return;
    else chunks *= 2;
  }
}
