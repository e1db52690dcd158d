import type { LectureCard } from '#shared/content/catalog/api';
import { withCatalogVersionBump, cacheByCatalogVersion } from '../../platform/catalog-version';
import { retryIfChanged } from '../../platform/revisions';
import { getItem, put, queryAll, remove } from '../../platform/table';

/** What lists need to know about a published course, beyond its card. */
export interface CourseDigest {
  courseId: string;
  instructorIds: string[];
  /** The course's newest notes, slides and quizzes. */
  materials: (LectureCard & { publishedAt: number })[];
}

interface AnnouncedItems {
  /** Includes removed items, so that restoring one is not announced again. */
  itemIds: string[];
  revision?: number;
}

const DIGESTS = 'DIGESTS';

const announcedKey = (courseId: string) => ({ pk: `COURSE#${courseId}`, sk: 'ANNOUNCED' });

export const listDigests = cacheByCatalogVersion(() =>
  queryAll<CourseDigest>({ pk: DIGESTS, consistent: true }),
);

export const putDigest = (digest: CourseDigest) =>
  withCatalogVersionBump(put({ pk: DIGESTS, sk: digest.courseId, type: 'digest', ...digest }));

export const removeDigest = (courseId: string) =>
  withCatalogVersionBump(remove({ pk: DIGESTS, sk: courseId }));

export const findAnnounced = async (courseId: string): Promise<AnnouncedItems> =>
  (await getItem<AnnouncedItems>(announcedKey(courseId), { consistent: true })) ?? { itemIds: [] };

export const addAnnounced = (courseId: string, { itemIds, revision }: AnnouncedItems, added: string[]) =>
  put(
    {
      ...announcedKey(courseId),
      type: 'announced',
      itemIds: [...itemIds, ...added],
      revision: (revision ?? 0) + 1,
    },
    retryIfChanged('revision', revision),
  );
