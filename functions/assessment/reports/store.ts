import type { ReportReason } from '#shared/assessment/reports/rules';
import {
  all,
  CONSISTENT,
  equals,
  exists,
  getItem,
  missing,
  put,
  queryAll,
  queryPage,
  remove,
  RETRY,
  SKIP,
  unchanged,
  update,
} from '../../platform/table';

/** A question's open reports. Closing removes it, so a later report starts a new group. */
export interface Group {
  questionId: string;
  groupId: string;
  /** The question's version at its first report. */
  version: number;
  openedAt: number;
  count: number;
}

export interface Report {
  questionId: string;
  groupId: string;
  userId: string;
  reason: ReportReason;
  text: string;
  path: string;
  /** Present for a candidate's challenge to a test's key. */
  testName?: string;
  at: number;
}

const GROUPS = 'QUESTION_REPORTS';

const groupKey = (questionId: string) => ({ pk: GROUPS, sk: questionId });
const partitionOf = (groupId: string) => `${GROUPS}#${groupId}`;
const reportKey = (groupId: string, userId: string) => ({ pk: partitionOf(groupId), sk: userId });
const reporterKey = (userId: string) => `QUESTION_REPORTS_BY#${userId}`;

export const findGroup = (questionId: string) => getItem<Group>(groupKey(questionId), CONSISTENT);

/** The most reported first, and of equals the oldest. There is at most one for each question. */
export const listGroups = async () =>
  (await queryAll<Group>({ pk: GROUPS, ...CONSISTENT })).toSorted(
    (a, b) => b.count - a.count || a.openedAt - b.openedAt,
  );

export const findReport = (groupId: string, userId: string) =>
  getItem<Report>(reportKey(groupId, userId), CONSISTENT);

export const findReports = (groupId: string, cursor?: string) =>
  queryPage<Report>({ pk: partitionOf(groupId), cursor, ...CONSISTENT });

export const findReportsBy = (userId: string) => queryAll<Report>({ index: 'gsi1', pk: reporterKey(userId) });

/** `open` is the question's group as it was read. */
export function addReport(report: Report, version: number, open?: Group) {
  const { questionId, groupId, userId, at } = report;
  const opening = { type: 'questionReportGroup', questionId, groupId, version, openedAt: at };
  return [
    update(
      groupKey(questionId),
      { set: open ? {} : opening, add: { count: 1 } },
      { if: unchanged('groupId', open?.groupId), orElse: RETRY },
    ),
    put(
      {
        ...report,
        ...reportKey(groupId, userId),
        type: 'questionReport',
        gsi1pk: reporterKey(userId),
        gsi1sk: groupId,
      },
      { if: missing(), orElse: RETRY },
    ),
  ];
}

export const removeGroup = ({ questionId, groupId, count }: Group) =>
  remove(groupKey(questionId), {
    if: all(equals('groupId', groupId), equals('count', count)),
    orElse: RETRY,
  });

export const uncountReport = (group: Group) =>
  group.count === 1
    ? removeGroup(group)
    : update(
        groupKey(group.questionId),
        { add: { count: -1 } },
        { if: all(equals('groupId', group.groupId), equals('count', group.count)), orElse: RETRY },
      );

export const removeReport = ({ groupId, userId }: Report) =>
  remove(reportKey(groupId, userId), { if: exists(), orElse: SKIP });
