/** A stopwatch on monotonic time, so that setting the system's clock does not move it. */
export class Clock {
  #banked;
  #now;
  /** @type {number | null} */
  #startedAt = null;

  /**
   * @param {number} elapsed milliseconds already on it
   * @param {() => number} [now]
   */
  constructor(elapsed, now = () => performance.now()) {
    this.#banked = elapsed;
    this.#now = now;
  }

  get elapsed() {
    return Math.round(
      this.#banked + (this.#startedAt === null ? 0 : this.#now() - this.#startedAt),
    );
  }

  /** @param {boolean} running */
  run(running) {
    if (running) this.#startedAt ??= this.#now();
    else this.stopAt(this.elapsed);
  }

  /** @param {number} elapsed */
  stopAt(elapsed) {
    this.#banked = elapsed;
    this.#startedAt = null;
  }
}
