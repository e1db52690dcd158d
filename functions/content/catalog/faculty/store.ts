import { retryIfChanged } from '../../../platform/revisions';
import { getItems, type Guard, put, queryAll, type ReadOptions, remove } from '../../../platform/table';
import type { Faculty } from '../model';

const [CATALOG, PREFIX] = ['CATALOG', 'FACULTY#'];

const key = (id: string) => ({ pk: CATALOG, sk: PREFIX + id });

export const findFaculty = async (ids: string[], freshness?: ReadOptions) =>
  (await getItems<Faculty>(ids.map(key), freshness)).filter((faculty) => faculty !== undefined);

export const listAllFaculty = async ({ consistent = false } = {}) =>
  (await queryAll<Faculty>({ pk: CATALOG, prefix: PREFIX, consistent })).toSorted(
    (a, b) => a.priority - b.priority || a.name.localeCompare(b.name),
  );

/** Optimistic lock: `faculty.revision` is the revision that was read. */
export const putFaculty = (faculty: Faculty, guard: Guard = retryIfChanged('revision', faculty.revision)) =>
  put({ ...faculty, ...key(faculty.id), type: 'faculty', revision: (faculty.revision ?? 0) + 1 }, guard);

export const removeFaculty = (id: string) => remove(key(id));
