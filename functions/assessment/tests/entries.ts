import {
  all,
  CONSISTENT,
  exists,
  getItem,
  getItems,
  queryAll,
  RETRY,
  unchanged,
  update,
} from '../../platform/table';

/** One for each student and test. */
export interface Entry {
  testId: string;
  /** The attempt that counts. */
  countedId?: string;
  countedStartedAt?: number;
  latestId?: string;
  latestStartedAt?: number;
  remind?: boolean;
  showName?: boolean;
  /** What the student was last told, and their key in the rank table. */
  result?: { parts: number; maxParts: number; rankKey: string; rankingId: string };
}

const keyOf = (userId: string, testId: string) => ({ pk: `USER#${userId}`, sk: `TEST#${testId}` });

export const findEntry = async (userId: string, testId: string): Promise<Entry> =>
  (await getItem<Entry>(keyOf(userId, testId), CONSISTENT)) ?? { testId };

export const findEntries = (testId: string, userIds: string[]) =>
  getItems<Entry>(
    userIds.map((userId) => keyOf(userId, testId)),
    CONSISTENT,
  );

export const listEntries = (userId: string, courseId?: string) =>
  queryAll<Entry>({ pk: `USER#${userId}`, prefix: `TEST#${courseId ? `${courseId}_` : ''}`, ...CONSISTENT });

export const savePreferences = (
  userId: string,
  testId: string,
  choices: Pick<Entry, 'remind' | 'showName'>,
) => update(keyOf(userId, testId), { set: { ...choices, type: 'testEntry', testId } });

/** Of two starts at once, one fails with `RETRY`. */
export const recordStart = (userId: string, read: Entry, started: Omit<Entry, 'testId'>) =>
  update(
    keyOf(userId, read.testId),
    { set: { ...started, type: 'testEntry', testId: read.testId } },
    { if: unchanged('latestId', read.latestId), orElse: RETRY },
  );

export const recordResult = (userId: string, read: Entry, result: Entry['result']) =>
  update(
    keyOf(userId, read.testId),
    { set: { result } },
    { if: all(exists(), unchanged('result.rankingId', read.result?.rankingId)), orElse: RETRY },
  );
