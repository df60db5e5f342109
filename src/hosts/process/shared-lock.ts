/** A readers-writer lock. Requests share it, and a retry holds it alone. */
export class SharedLock {
  private readonly running = new Set<Promise<unknown>>();
  private lastExclusive: Promise<unknown> = Promise.resolve();

  shared<T>(work: () => Promise<T>): Promise<T> {
    const done = this.lastExclusive.then(work);
    const settled: Promise<unknown> = Promise.allSettled([done]).then(() =>
      this.running.delete(settled),
    );
    this.running.add(settled);
    return done;
  }

  exclusive<T>(work: () => Promise<T>): Promise<T> {
    const done = Promise.all([this.lastExclusive, ...this.running]).then(work);
    this.lastExclusive = Promise.allSettled([done]);
    return done;
  }
}
