/** The time of one local cloud. It can be moved forward, which every function and stand-in then sees. */
export class Clock {
  #ahead = 0;

  readonly now = () => Date.now() + this.#ahead;

  /** How far it is from the computer's own. */
  get ahead() {
    return this.#ahead;
  }

  advance(milliseconds: number) {
    this.#ahead += milliseconds;
  }
}
