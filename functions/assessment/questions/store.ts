import QuickLRU from 'quick-lru';
import type { AssessmentQuestion, Question } from '#shared/assessment/questions/question';
import { perFunction } from '../../platform/runtime';
import { CONSISTENT, type Key, missing, put, queryAll, SKIP, sortable, transact } from '../../platform/table';
import { type Bank, makeBank, upgradeQuestion } from './model';
import { applyPatch, type BankPatch, diffBanks } from './patch';

/** A DynamoDB item holds 400 KB, and the JSON length is an upper bound on an item's size. */
const PART_BYTES = 300_000;
const BANK_CACHE_SIZE = 20;

/** Once its patches hold this much, a bank is stored whole again, which bounds what loading it reads. */
const MAX_PATCH_BYTES = 200_000;

type BankItem = Key &
  (
    | { type: 'bankPart'; questions: Question[]; partCount: number }
    | { type: 'bankPatch'; version: string; parent: string; patch: BankPatch }
    | { type: 'bankPointer'; base: string }
  );

interface LoadedBank {
  questions: AssessmentQuestion[];
  /** The version that is stored whole. Its partition also holds every patch that descends from it. */
  base: string;
  patchBytes: number;
}

const partition = (version: string) => `BANK#${version}`;

const bytesOf = (value: object) => Buffer.byteLength(JSON.stringify(value));

/** Commit each write separately, and all before publishing anything that refers to the bank. Idempotent. */
export function putBank({ version, questions }: Bank) {
  const parts: Question[][] = [];
  let room = 0;
  for (const question of questions) {
    const bytes = bytesOf(question);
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

const readPartition = (version: string) => queryAll<BankItem>({ pk: partition(version), ...CONSISTENT });

function wholeBankIn(items: BankItem[]) {
  const parts = items.filter((item) => item.type === 'bankPart');
  const isWhole = parts.length === parts[0]?.partCount;
  return isWhole ? parts.flatMap((part) => part.questions).map(upgradeQuestion) : undefined;
}

async function readBank(version: string): Promise<LoadedBank> {
  const own = await readPartition(version);
  const whole = wholeBankIn(own);
  if (whole) return { questions: whole, base: version, patchBytes: 0 };

  const { base } = own.find((item) => item.type === 'bankPointer') ?? {};
  const items = base ? await readPartition(base) : [];
  const original = wholeBankIn(items);
  if (!base || !original) throw new Error(`The bank ${version} is not whole.`);
  const byVersion = new Map(
    items.flatMap((item) => (item.type === 'bankPatch' ? [[item.version, item]] : [])),
  );
  const patches: BankPatch[] = [];
  for (let step = byVersion.get(version); step; step = byVersion.get(step.parent)) {
    patches.unshift(step.patch);
    if (step.parent === base) break;
  }
  return {
    questions: patches.reduce(applyPatch, original),
    base,
    patchBytes: bytesOf([...byVersion.values()]),
  };
}

const bankCache = perFunction(() => new QuickLRU<string, LoadedBank>({ maxSize: BANK_CACHE_SIZE }));

/** An empty bank has no stored parts. */
const isEmpty = (version: string) => version === makeBank([]).version;

async function loadCached(version: string) {
  const bank = bankCache().get(version) ?? (await readBank(version));
  bankCache().set(version, bank);
  return bank;
}

/** Cached per instance, so that many students starting one quiz do not create a hot partition. */
export const loadBank = async (version: string) =>
  isEmpty(version) ? [] : (await loadCached(version)).questions;

async function planPatch({ questions }: Bank, parent: string) {
  if (isEmpty(parent)) return undefined;
  const before = await loadCached(parent);
  const patch = diffBanks(before.questions, questions);
  const patchBytes = before.patchBytes + bytesOf({ parent, patch });
  const isWorthIt = patchBytes <= MAX_PATCH_BYTES && patch.some(Array.isArray);
  return isWorthIt ? { patch, base: before.base, patchBytes } : undefined;
}

/** Stores a bank that was made by changing `parent`: as a patch if the change is small, and otherwise whole. */
export async function storeBank(bank: Bank, parent: string) {
  const { version, questions } = bank;
  if (version === parent) return;
  const planned = await planPatch(bank, parent);
  if (!planned) {
    for (const part of putBank(bank)) await transact([part]);
    return;
  }
  const { patch, base, patchBytes } = planned;
  const isNew = await transact([
    // A version keeps its first patch, so an edit that is undone cannot make the patches a cycle.
    put({ pk: partition(version), sk: 'BASE', type: 'bankPointer', base }, { if: missing(), orElse: SKIP }),
    put({ pk: partition(base), sk: `PATCH#${version}`, type: 'bankPatch', version, parent, patch }),
  ]);
  if (isNew && version !== base) bankCache().set(version, { questions, base, patchBytes });
}
