import { privacyApi } from '#shared/accounts/privacy/api';
import { HOUR } from '#shared/time';
import { handle } from '../../platform/http/handle';
import type { OwnItem } from '../../platform/personal-data';
import { type RateLimit, consumeRateLimit } from '../../platform/rate-limits';
import { transact } from '../../platform/table';
import { personalDataDeclarations, filePrefixesOf } from './declarations';
import { findOwnItems } from './store';

const PAGE_LIMIT: RateLimit = { name: 'exportPages', max: 60, window: HOUR };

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
  const { presignDownloadsUnder } = await import('../../platform/file-links');
  const files = await Promise.all(filePrefixesOf(userId).map(presignDownloadsUnder));
  return { ...Object.fromEntries(found.flat()), file: files.flat() };
}

export const exportData = handle(privacyApi.exportData, async ({ user, input }) => {
  await transact([consumeRateLimit(PAGE_LIMIT, user.id)]);
  const [{ items, cursor }, elsewhere] = await Promise.all([
    findOwnItems(user.id, input.cursor),
    input.cursor ? {} : findElsewhere(user.id),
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
});
