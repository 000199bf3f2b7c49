// Time in the box. It stands still while the shift is paused, and so does everything that waits on it.

export class Clock {
  #spent = 0;
  #runningSince = null;
  #sleepers = new Set();

  get now() {
    return this.#spent + (this.isPaused ? 0 : performance.now() - this.#runningSince);
  }

  get isPaused() {
    return this.#runningSince === null;
  }

  pause() {
    this.#spent = this.now;
    this.#runningSince = null;
    for (const sleeper of this.#sleepers) clearTimeout(sleeper.timer);
  }

  resume() {
    if (!this.isPaused) return;
    this.#runningSince = performance.now();
    for (const sleeper of this.#sleepers) this.#arm(sleeper);
  }

  sleep(milliseconds) {
    return new Promise((wake) => {
      const sleeper = { until: this.now + milliseconds, wake };
      this.#sleepers.add(sleeper);
      if (!this.isPaused) this.#arm(sleeper);
    });
  }

  #arm(sleeper) {
    sleeper.timer = setTimeout(() => {
      this.#sleepers.delete(sleeper);
      sleeper.wake();
    }, sleeper.until - this.now);
  }
}

/** The players' time. It also stands still while they wait for the dealer, whose own time runs on. */
export class TableClock extends Clock {
  dealersClock = new Clock();
  #waits = 0;

  pause() {
    this.dealersClock.pause();
    super.pause();
  }

  resume() {
    this.dealersClock.resume();
    if (!this.#waits) super.resume();
  }

  async waitFor(promise) {
    this.#waits += 1;
    super.pause();
    await Promise.allSettled([promise]);
    this.#waits -= 1;
    if (!this.dealersClock.isPaused) this.resume();
  }
}
