import { setTimeout as sleep } from 'node:timers/promises';
import { Busy } from '../errors';

export const MAX_TRIES = 10;

const BASE_DELAY_MS = 10;
const MAX_DELAY_MS = 1000;

/** Exponential backoff with full jitter, so that writers who collided do not collide again. */
export const backOff = (tries: number) =>
  sleep(Math.random() * Math.min(MAX_DELAY_MS, BASE_DELAY_MS * 2 ** tries));

export async function retryWhile<Result>(passing: (error: unknown) => boolean, work: () => Promise<Result>) {
  for (let tries = 1; ; tries++) {
    try {
      return await work();
    } catch (error) {
      if (!passing(error)) throw error;
      if (tries === MAX_TRIES) throw new Busy();
      await backOff(tries);
    }
  }
}

/** An optimistic lock failed: the item changed after it was read. */
export class StaleRead extends Error {
  override name = 'StaleRead';
}

/** Reruns `work`, reads included, when a write fails with `RETRY`. Wraps every operation and task. */
export const retryOnStaleRead = <Result>(work: () => Promise<Result>) =>
  retryWhile((error) => error instanceof StaleRead, work);

const MAX_STEP_TRIES = 6;

/** For an idempotent step of background work that people wait for. A failed task is not run again for a minute or more. */
export async function retryOnAnyError<Result>(work: () => Promise<Result>) {
  for (let tries = 1; tries < MAX_STEP_TRIES; tries++) {
    try {
      return await retryOnStaleRead(work);
    } catch {
      await backOff(tries);
    }
  }
  return retryOnStaleRead(work);
}
