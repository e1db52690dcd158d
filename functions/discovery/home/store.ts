import type { LectureCard } from '#shared/content/catalog/api';
import { inNewEdition, keptPerEdition } from '../../platform/edition';
import { asRead } from '../../platform/revisions';
import { getItem, put, queryAll, remove } from '../../platform/table';

/** What lists need to know about a published course, beyond its card. */
export interface Digest {
  courseId: string;
  instructorIds: string[];
  /** The course's newest notes, slides and quizzes. */
  materials: (LectureCard & { publishedAt: number })[];
}

interface Announced {
  /** Includes removed items, so that restoring one is not announced again. */
  itemIds: string[];
  revision?: number;
}

const DIGESTS = 'DIGESTS';

const announcedKey = (courseId: string) => ({ pk: `COURSE#${courseId}`, sk: 'ANNOUNCED' });

export const listDigests = keptPerEdition(() => queryAll<Digest>({ pk: DIGESTS, consistent: true }));

export const putDigest = (digest: Digest) =>
  inNewEdition(put({ pk: DIGESTS, sk: digest.courseId, type: 'digest', ...digest }));

export const removeDigest = (courseId: string) => inNewEdition(remove({ pk: DIGESTS, sk: courseId }));

export const findAnnounced = async (courseId: string): Promise<Announced> =>
  (await getItem<Announced>(announcedKey(courseId), { consistent: true })) ?? { itemIds: [] };

export const addAnnounced = (courseId: string, { itemIds, revision }: Announced, added: string[]) =>
  put(
    {
      ...announcedKey(courseId),
      type: 'announced',
      itemIds: [...itemIds, ...added],
      revision: (revision ?? 0) + 1,
    },
    asRead('revision', revision),
  );
