import type { WebConfig } from '#shared/config';
import { SECOND } from '#shared/time';

export interface Site {
  url: string;
  /** As the site serves it, so it tells what is really switched on. */
  config: WebConfig;
}

export interface Check<Subject extends Site = Site> {
  name: string;
  /** Left out, it always applies. */
  applies?: (config: WebConfig) => unknown;
  /** What is wrong and how to mend it, or nothing. It may also throw a `Finding`. */
  examine: (subject: Subject) => Promise<string | false | undefined>;
}

/** What is wrong, found in a step within a check. */
export class Finding extends Error {}

/** Thrown by a check that builds on an earlier one, which has failed. */
export class Skipped extends Error {}

export const visit = (url: string, init: RequestInit = {}, seconds = 15) =>
  fetch(url, { ...init, signal: AbortSignal.timeout(seconds * SECOND) });
