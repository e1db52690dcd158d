/** A mutex: runs work one piece at a time, in order. A failure rejects only its own caller. */
export function createMutex() {
  let last: Promise<unknown> = Promise.resolve();
  return <Result>(work: () => Promise<Result>) => {
    const turn = last.then(work);
    last = turn.catch(() => undefined);
    return turn;
  };
}
