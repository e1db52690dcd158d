import QuickLRU from 'quick-lru';
import type { Question } from '#shared/assessment/questions/question';
import { perFunction } from '../../platform/runtime';
import { put, queryAll, sortable } from '../../platform/table';
import { type Bank, makeBank, withImpliedFormat } from './model';

/** A DynamoDB item holds 400 KB, and the JSON length is an upper bound on an item's size. */
const PART_BYTES = 300_000;
const BANK_CACHE_SIZE = 20;

interface Part {
  questions: Question[];
  partCount: number;
}

const partition = (version: string) => `BANK#${version}`;

/** Commit each write separately, and all before publishing anything that refers to the bank. Idempotent. */
export function putBank({ version, questions }: Bank) {
  const parts: Question[][] = [];
  let room = 0;
  for (const question of questions) {
    const bytes = Buffer.byteLength(JSON.stringify(question));
    if (bytes > room) {
      parts.push([]);
      room = PART_BYTES;
    }
    parts.at(-1)?.push(question);
    room -= bytes;
  }
  return parts.map((part, index) =>
    put({
      pk: partition(version),
      sk: sortable(index),
      type: 'bankPart',
      questions: part,
      partCount: parts.length,
    }),
  );
}

const bankCache = perFunction(() => new QuickLRU<string, Question[]>({ maxSize: BANK_CACHE_SIZE }));

/** Cached per instance, so that many students starting one quiz do not create a hot partition. */
export async function loadBank(version: string) {
  // An empty bank has no stored parts.
  if (version === makeBank([]).version) return [];
  const known = bankCache().get(version);
  if (known) return known;
  const parts = await queryAll<Part>({ pk: partition(version), consistent: true });
  if (parts.length !== parts[0]?.partCount) throw new Error(`The bank ${version} is not whole.`);
  const questions = parts.flatMap((part) => part.questions).map(withImpliedFormat);
  bankCache().set(version, questions);
  return questions;
}
