import type { Letterhead } from '#shared/discovery/site/brand';
import { ALL_ON, type Switches } from '#shared/discovery/site/features';
import { primaryShadeOf } from '#shared/discovery/site/palette';
import type { SavedBrand } from '#shared/discovery/site/saved-brand';
import { DEFAULT_WORDS } from '#shared/discovery/site/words';
import { requireRevision } from './revisions';
import { now, setting } from './runtime';
import { getItem, put, type ReadOptions } from './table';

// These are site content, kept here because mail, errors and documents in every area need them.

interface Settings {
  brand: SavedBrand;
  switches: Switches;
}

const key = (name: keyof Settings) => ({ pk: `SITE#${name}`, sk: 'CONTENT' });

async function find<Name extends keyof Settings>(name: Name, freshness?: ReadOptions) {
  const stored = await getItem<{ content: Settings[Name]; revision: number }>(key(name), freshness);
  return stored && { ...stored.content, revision: stored.revision };
}

export const putSetting = <Name extends keyof Settings>(
  name: Name,
  content: Settings[Name],
  revision: number,
) =>
  put(
    { ...key(name), type: 'siteContent', content, revision: revision + 1, updatedAt: now() },
    requireRevision(revision),
  );

export const findSavedBrand = (freshness?: ReadOptions) => find('brand', freshness);

export const findSwitches = async (freshness?: ReadOptions) =>
  (await find('switches', freshness)) ?? { ...ALL_ON, revision: 0 };

export const findBrandName = async () => (await findSavedBrand())?.name ?? setting('BRAND_NAME');

export const findWords = async () => (await findSavedBrand())?.words ?? DEFAULT_WORDS;

/** Absent until the operator saves a brand. */
export async function findLetterhead(): Promise<Letterhead | undefined> {
  const saved = await findSavedBrand();
  if (!saved) return undefined;
  const { name, color, logo, icon, artwork } = saved;
  return { name, color: color && primaryShadeOf(color), logo, icon: artwork?.smallIcon ?? icon };
}
