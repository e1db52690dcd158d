import type { SiteContent } from '#shared/discovery/site/api';
import { requireRevision } from '../../platform/revisions';
import { now } from '../../platform/runtime';
import { getItem, put } from '../../platform/table';
import { DEFAULT_CONTENT, DEFAULTS_WRITTEN_AT } from './defaults';

export type ContentName = keyof SiteContent;

interface Stored<Name extends ContentName> {
  content: SiteContent[Name];
  revision: number;
  updatedAt: number;
}

const key = (name: ContentName) => ({ pk: `SITE#${name}`, sk: 'CONTENT' });

async function defaultOf<Name extends ContentName>(name: Name) {
  const content = DEFAULT_CONTENT[name];
  return (typeof content === 'function' ? await content() : content) as SiteContent[Name];
}

/** The content that staff saved, or else the default, whose revision is 0. */
export async function findContent<Name extends ContentName>(name: Name, { consistent = false } = {}) {
  const stored = await getItem<Stored<Name>>(key(name), { consistent });
  const content: SiteContent[Name] = stored?.content ?? (await defaultOf(name));
  return { ...content, revision: stored?.revision ?? 0, updatedAt: stored?.updatedAt ?? DEFAULTS_WRITTEN_AT };
}

export const putContent = <Name extends ContentName>(
  name: Name,
  content: SiteContent[Name],
  revision: number,
) =>
  put(
    { ...key(name), type: 'siteContent', content, revision: revision + 1, updatedAt: now() },
    requireRevision(revision),
  );
