import type { WrittenFaq } from '#shared/text/prose-fields';
import { DAY, toEpochSeconds } from '#shared/time';
import { now } from '../../platform/runtime';
import { shortHash } from '../../platform/short-hash';
import { CONSISTENT, getItem, put, update } from '../../platform/table';
import type { WorkingCourse } from './model';

/** The text of a course's sales page. Each version is an item that never changes, named by its hash. */
export interface SalesCopy {
  about: string;
  outcomes: string[];
  faq: WrittenFaq;
}

const NO_COPY: SalesCopy = { about: '', outcomes: [], faq: [] };

/** Outlasts every request and export that read the course before the version was replaced. */
const REPLACED_COPY_RETENTION = 7 * DAY;

const keyOf = (courseId: string, version: string) => ({ pk: `COURSE#${courseId}`, sk: `SALES#${version}` });

const tidy = (text: string) => text.replace(/\r\n?/g, '\n').trim();

/** Gives the studio's text and a course file's the same form, and so the same version. An empty copy has none. */
export function versionSalesCopy(written: SalesCopy) {
  const copy: SalesCopy = {
    about: tidy(written.about),
    outcomes: written.outcomes.map((line) => tidy(line).replace(/^([-*•✓✔]\s+)+/, '')).filter(Boolean),
    faq: written.faq.map(({ question, answer }) => ({ question: tidy(question), answer: tidy(answer) })),
  };
  const isEmpty = !copy.about && copy.outcomes.length === 0 && copy.faq.length === 0;
  return isEmpty ? undefined : { copy, version: shortHash(JSON.stringify(copy)) };
}

export type VersionedSalesCopy = NonNullable<ReturnType<typeof versionSalesCopy>>;

export async function loadSalesCopy({ id, salesCopyVersion }: WorkingCourse) {
  if (!salesCopyVersion) return NO_COPY;
  const stored = await getItem<{ copy: SalesCopy }>(keyOf(id, salesCopyVersion), CONSISTENT);
  if (!stored) throw new Error(`The sales copy ${salesCopyVersion} of ${id} is missing`);
  return stored.copy;
}

/** Commit this with the course that names the version. It also saves a version that was due to expire. */
export const putSalesCopy = (courseId: string, { copy, version }: VersionedSalesCopy) =>
  put({ ...keyOf(courseId, version), type: 'salesCopy', copy });

export const expireSalesCopy = (courseId: string, version: string) =>
  update(keyOf(courseId, version), { set: { ttl: toEpochSeconds(now() + REPLACED_COPY_RETENTION) } });
