import type { WebConfig } from '#shared/config';
import { SECOND } from '#shared/time';

export interface Site {
  url: string;
  /** As the site serves it, so it shows what is really enabled. */
  config: WebConfig;
}

export interface Check<Subject extends Site = Site> {
  name: string;
  /** If omitted, the check always applies. */
  applies?: (config: WebConfig) => unknown;
  /** Its finding is printed as a note, and does not fail the run. */
  isAdvice?: boolean;
  /** Returns the problem and its fix, or nothing if the check passes. May also throw a `CheckFailed`. */
  run: (subject: Subject) => Promise<string | false | undefined>;
}

/** A problem found by a step within a check. */
export class CheckFailed extends Error {}

/** Thrown by a check that depends on an earlier check that failed. */
export class CheckSkipped extends Error {}

export const fetchWithTimeout = (url: string, init: RequestInit = {}, seconds = 15) =>
  fetch(url, { ...init, signal: AbortSignal.timeout(seconds * SECOND) });
