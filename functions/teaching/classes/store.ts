import { retryIfChanged } from '../../platform/revisions';
import { CONSISTENT, getItem, put, queryAll, queryPage, remove, sortable } from '../../platform/table';

export interface LiveClass {
  batchId: string;
  /** Counts the batch's classes from 1, so that a student's attendance stays small. */
  id: string;
  /** Shared by the classes that were scheduled together. */
  seriesId: string;
  title: string;
  startsAt: number;
  minutes: number;
  link: string;
  isCancelled?: true;
  /** The lecture that its recording is, or will be once it has been prepared. */
  lectureId?: string;
  /** The link or the upload that the recording came from, by which a repeated request is known. */
  recordedFrom?: string;
  revision: number;
}

const partition = (batchId: string) => `BATCH#${batchId}`;
const PREFIX = 'CLASS#';
const key = (batchId: string, id: string) => ({ pk: partition(batchId), sk: PREFIX + sortable(Number(id)) });

export const findClass = (batchId: string, id: string) => getItem<LiveClass>(key(batchId, id), CONSISTENT);

/** In the order of their starts. */
export const listClasses = async (batchId: string) =>
  (await queryAll<LiveClass>({ pk: partition(batchId), prefix: PREFIX, ...CONSISTENT })).toSorted(
    (a, b) => a.startsAt - b.startsAt,
  );

export const findClassesFrom = async (batchId: string, from: number, limit: number) =>
  (await queryPage<LiveClass>({ index: 'gsi1', pk: partition(batchId), from: sortable(from), limit })).items;

/** `revision` is the one that was read, or 0. */
export const putClass = (live: LiveClass) =>
  put(
    {
      ...live,
      ...key(live.batchId, live.id),
      type: 'class',
      revision: live.revision + 1,
      gsi1pk: partition(live.batchId),
      gsi1sk: sortable(live.startsAt),
    },
    retryIfChanged('revision', live.revision),
  );

export const removeClass = ({ batchId, id }: LiveClass) => remove(key(batchId, id));
