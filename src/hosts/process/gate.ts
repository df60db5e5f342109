/** Lets work through side by side, except for a retry that must have the machine to itself. */
export class Gate {
  private readonly running = new Set<Promise<unknown>>();
  private lastAlone: Promise<unknown> = Promise.resolve();

  together<T>(work: () => Promise<T>): Promise<T> {
    const done = this.lastAlone.then(work);
    const settled: Promise<unknown> = Promise.allSettled([done]).then(() =>
      this.running.delete(settled),
    );
    this.running.add(settled);
    return done;
  }

  alone<T>(work: () => Promise<T>): Promise<T> {
    const done = Promise.all([this.lastAlone, ...this.running]).then(work);
    this.lastAlone = Promise.allSettled([done]);
    return done;
  }
}
