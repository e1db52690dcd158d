import { presignDownloadsUnder } from '../../platform/file-links';
import type { OwnItem } from '../../platform/personal-data';
import { personalDataDeclarations, filePrefixesOf } from './declarations';
import { findOwnItems } from './store';

const EXPORTED_FIELDS = new Map(personalDataDeclarations.flatMap(({ own = {} }) => Object.entries(own)));

/** Some items name their subject only in their key: `VIEWING#cs01_1_1`. */
function fieldOf(item: OwnItem, name: string): [string, unknown] {
  if (name === 'sk') return ['of', item.sk.replace(/^[^#]*#/, '')];
  const value = item[name];
  return [name, value instanceof Set ? [...value] : value];
}

async function findElsewhere(userId: string) {
  const found = await Promise.all(
    personalDataDeclarations.map(async ({ find }) => Object.entries((await find?.(userId)) ?? {})),
  );
  const files = await Promise.all(filePrefixesOf(userId).map(presignDownloadsUnder));
  return { ...Object.fromEntries(found.flat()), file: files.flat() };
}

/** A page of all that is held about a person. The first also has what is stored outside their own partition. */
export async function collectData(userId: string, after?: string) {
  const [{ items, cursor }, elsewhere] = await Promise.all([
    findOwnItems(userId, after),
    after ? {} : findElsewhere(userId),
  ]);
  const records: Record<string, unknown[]> = elsewhere;
  for (const item of items) {
    const fields = (EXPORTED_FIELDS.get(item.type) ?? []).filter(
      (field) => !personalDataDeclarations.some(({ isWithheld }) => isWithheld?.(item, field)),
    );
    if (fields.length > 0)
      (records[item.type] ??= []).push(Object.fromEntries(fields.map((name) => fieldOf(item, name))));
  }
  return { records, cursor };
}
