import { retryIfChanged } from '../../platform/revisions';
import { getItem, missing, put, queryAll, RETRY } from '../../platform/table';
import type { Stream } from '../catalog';
import type { IdRegistry } from './numbering';

const RESERVED = 'RESERVED';

const idRegistryKey = (courseId: string) => ({ pk: `COURSE#${courseId}`, sk: 'LEDGER' });

export interface NamedId {
  id: string;
  name: string;
}

/** Files are stored under ids before publication, so an id is reserved first, outside the public catalog. */
const reserve = (kind: 'STREAM' | 'COURSE', entry: NamedId) =>
  put(
    { ...entry, pk: RESERVED, sk: `${kind}#${entry.id}`, type: 'reservation' },
    { if: missing(), orElse: RETRY },
  );

export const reserveStream = (stream: Stream) => reserve('STREAM', stream);

export const reserveCourse = (course: NamedId) => reserve('COURSE', course);

/** The course's id stays reserved, but imports no longer match it by name. */
export const retireCourse = (id: string) =>
  put({ id, name: '', pk: RESERVED, sk: `COURSE#${id}`, type: 'reservation' });

export const listReservedStreams = () =>
  queryAll<Stream>({ pk: RESERVED, prefix: 'STREAM#', consistent: true });

export const listReservedCourses = (streamId = '') =>
  queryAll<NamedId>({ pk: RESERVED, prefix: `COURSE#${streamId}`, consistent: true });

export const findIdRegistry = (courseId: string) =>
  getItem<IdRegistry & { revision: number }>(idRegistryKey(courseId), { consistent: true });

export const putIdRegistry = (courseId: string, registry: IdRegistry, revisionRead?: number) =>
  put(
    { ...registry, ...idRegistryKey(courseId), type: 'ledger', revision: (revisionRead ?? 0) + 1 },
    retryIfChanged('revision', revisionRead),
  );
