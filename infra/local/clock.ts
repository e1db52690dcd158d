/** A local cloud's clock. It can be moved forward, which every function and emulator then sees. */
export class Clock {
  #ahead = 0;

  readonly now = () => Date.now() + this.#ahead;

  /** How far this clock is ahead of the system clock. */
  get ahead() {
    return this.#ahead;
  }

  advance(milliseconds: number) {
    this.#ahead += milliseconds;
  }
}
