/** The queue of a breadth-first search. It takes each state once, and may grow while it is read. */
export class SearchQueue<State> implements Iterable<State> {
  private readonly states = new Map<string | number, State>();

  constructor(
    private readonly keyOf: (state: State) => string | number,
    first: readonly State[] = [],
  ) {
    first.forEach((state) => this.add(state));
  }

  get size(): number {
    return this.states.size;
  }

  has(state: State): boolean {
    return this.states.has(this.keyOf(state));
  }

  add(state: State): void {
    const key = this.keyOf(state);
    if (!this.states.has(key)) this.states.set(key, state);
  }

  [Symbol.iterator](): Iterator<State> {
    return this.states.values();
  }
}
