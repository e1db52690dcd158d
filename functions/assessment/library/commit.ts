import { MAX_LIBRARY_QUESTIONS } from '#shared/assessment/library/limits';
import { sumOf } from '#shared/sum';
import { MINUTE } from '#shared/time';
import { ApiError, Busy } from '../../platform/errors';
import { now } from '../../platform/runtime';
import { shortHash } from '../../platform/short-hash';
import { backOff, CONSISTENT, stableJson, transact, type Write } from '../../platform/table';
import { enqueue } from '../../platform/tasks/store';
import { findWithheldIds, passageKeyOf, putWithheldIds, type Question, wordingHash } from '../questions';
import {
  contentFingerprint,
  contentOf,
  type Details,
  hasSecretUse,
  isExamOnly,
  isInQuiz,
  type LibraryRecord,
} from './model';
import { appendToLog, findState, putRecord, putVersion } from './store';
import { searchWordsOf } from './words';

/** A change is two of a transaction's 100 items, and its row is up to 10 kB of the log's entry. */
export const CHANGES_PER_COMMIT = 30;

const FORMER_FINGERPRINTS_KEPT = 10;

/** A new instance replays at most about this many rows of the log after reading the snapshot. */
const ROWS_PER_SNAPSHOT = 2000;

/** They are one table item. */
const MAX_WITHHELD = 10_000;

/** An import appends to the log without pause, so another writer may need many tries to get in between. */
const MAX_APPEND_TRIES = 60;
const LONGEST_BACK_OFF = 4;

/** A planned write to one question. */
export interface Change {
  before?: LibraryRecord;
  after: LibraryRecord;
  /** Present if the change makes a new version. */
  content?: Question;
}

export interface Edit extends Details {
  content?: Question;
  examOnly?: boolean;
  uses?: string[];
  releasedIn?: string[];
  deleted?: boolean;
}

export class LibraryFull extends ApiError {
  constructor() {
    const limit = MAX_LIBRARY_QUESTIONS.toLocaleString('en');
    super(409, 'library_full', `The library holds at most ${limit} questions. Delete some that are unused.`);
  }
}

class LogMoved extends Error {}

function versionFields(id: string, before: LibraryRecord | undefined, content: Question) {
  const wording = wordingHash(content);
  const former = before ? [...before.formerFingerprints, before.fingerprint] : [];
  return {
    kind: content.kind,
    version: (before?.version ?? 0) + 1,
    fingerprint: contentFingerprint(content),
    formerFingerprints: former.slice(-FORMER_FINGERPRINTS_KEPT),
    wording: wording === id ? undefined : wording,
    passageKey: passageKeyOf(content),
    marksToAll: content.marksToAll || undefined,
  };
}

/** The change that an edit makes, as a list of one or none. A new or deleted question needs `content`. */
export function planChange(id: string, before: LibraryRecord | undefined, edit: Edit): Change[] {
  const { content: given, examOnly = before?.examOnly, deleted, ...fields } = edit;
  const isNewVersion = given && (before?.deleted || contentFingerprint(given) !== before?.fingerprint);
  const content = isNewVersion ? contentOf(given) : undefined;
  const after = {
    id,
    uses: [],
    ...before,
    ...fields,
    ...(content && versionFields(id, before, content)),
    examOnly: examOnly || undefined,
    deleted: deleted || undefined,
  } as LibraryRecord;
  if (before && stableJson(before) === stableJson(after)) return [];
  return [{ before, after: { ...after, revision: (before?.revision ?? 0) + 1 }, content }];
}

const isListed = (record?: LibraryRecord) => !!record && !record.deleted;

/** A quiz must not ask it, or a card from an earlier test must not show it. */
const isWithheld = (record?: LibraryRecord) =>
  !!record && ((isExamOnly(record) && isInQuiz(record)) || (hasSecretUse(record) && !!record.releasedIn));

async function withheldWrites(changes: Change[]) {
  const flipped = changes.filter(({ before, after }) => isWithheld(before) !== isWithheld(after));
  if (flipped.length === 0) return [];
  const ids = await findWithheldIds(CONSISTENT);
  for (const { after } of flipped) {
    if (isWithheld(after)) ids.add(after.id);
    else ids.delete(after.id);
  }
  if (ids.size > MAX_WITHHELD) {
    const message = `Quizzes list ${MAX_WITHHELD} exam-only questions already. Remove those from their quizzes first.`;
    throw new ApiError(409, 'refused', message);
  }
  return [putWithheldIds(ids)];
}

function rowOf({ after: { revision: _revision, formerFingerprints: _former, ...row }, content }: Change) {
  return { ...row, words: content && searchWordsOf(content) };
}

async function logWrites(changes: Change[], rows: ReturnType<typeof rowOf>[]) {
  const state = await findState();
  const growth = sumOf(changes, ({ before, after }) => Number(isListed(after)) - Number(isListed(before)));
  const total = state.total + growth;
  if (growth > 0 && total > MAX_LIBRARY_QUESTIONS) throw new LibraryFull();
  const position = { sequence: state.sequence + 1, token: shortHash(state.token + stableJson(rows)) };
  const rowCount = state.rowsSinceSnapshot + rows.length;
  const needsSnapshot = rowCount >= ROWS_PER_SNAPSHOT;
  return [
    ...appendToLog(
      { ...position, previousToken: state.token, rows },
      { ...position, total, rowsSinceSnapshot: needsSnapshot ? 0 : rowCount },
      new LogMoved(),
    ),
    // Read after the state, whose guard therefore covers it.
    ...(await withheldWrites(changes)),
    // Delayed, so that the snapshots which one import asks for find the work done by the first.
    ...(needsSnapshot ? [enqueue('snapshotLibrary', {}, { at: now() + MINUTE })] : []),
  ];
}

/**
 * Commits up to `CHANGES_PER_COMMIT` changes with their entry in the log, and with `extraWrites`. If a question
 * has changed since it was read, this fails with `RETRY`.
 */
export async function commitChanges(changes: Change[], actor: string | undefined, extraWrites: Write[] = []) {
  if (changes.length === 0) return extraWrites.length > 0 && transact(extraWrites);
  const rows = changes.map(rowOf);
  const writes = changes.flatMap(({ after, content }) => [
    putRecord(after),
    ...(content
      ? [putVersion({ id: after.id, version: after.version, content, ...(actor && { actor, at: now() }) })]
      : []),
  ]);
  for (let tries = 1; tries <= MAX_APPEND_TRIES; tries++) {
    try {
      return await transact([...writes, ...(await logWrites(changes, rows)), ...extraWrites]);
    } catch (error) {
      if (!(error instanceof LogMoved)) throw error;
      await backOff(Math.min(tries, LONGEST_BACK_OFF));
    }
  }
  throw new Busy();
}
