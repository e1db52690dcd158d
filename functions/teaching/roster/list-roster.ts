import { FOR_LIFE } from '#shared/commerce/entitlements/access';
import { rosterApi, type RosterStudent } from '#shared/teaching/roster/api';
import { istDay } from '#shared/time';
import { audit } from '../../platform/audit';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { writeTable } from '../../platform/tables/write-table';
import { countMembers } from '../batches';
import { describeStudents } from './describe';
import { classMeantBy, findStudents, listHeldClasses } from './find-students';
import { getTaughtGroup, lastTestOf } from './group';

const [PAGE_SIZE, DOWNLOAD_PAGE_SIZE] = [50, 250];

export const listRoster = handle(rosterApi.listRoster, async ({ user, input, now }) => {
  const group = await getTaughtGroup(user, input.groupId);
  const [{ userIds, cursor }, held, total] = await Promise.all([
    findStudents(group, input, now, { cursor: input.cursor, limit: PAGE_SIZE }),
    listHeldClasses(group, now),
    countMembers(group.id),
  ]);
  const meant = classMeantBy(input, held);
  return {
    items: await describeStudents(group, userIds, held, now),
    cursor,
    total,
    lastTest: lastTestOf(group, now),
    class: meant && { ...meant, name: meant.title },
  };
});

const COLUMNS: Record<string, (student: RosterStudent) => string | number | undefined> = {
  Name: ({ name }) => name,
  Email: ({ email }) => email,
  Phone: ({ phone }) => phone,
  Joined: ({ joinedAt }) => istDay(joinedAt),
  'Progress (%)': ({ percent }) => percent,
  'Last visit': ({ visitedAt }) => visitedAt && istDay(visitedAt),
  'Classes attended': ({ attendance }) => attendance?.present,
  'Classes held': ({ attendance }) => attendance?.held,
  'Last test': ({ lastTest }) =>
    lastTest && (lastTest.score?.marks ?? (lastTest.hasSat ? 'Awaited' : 'Missed')),
  'Last test out of': ({ lastTest }) => lastTest?.score?.maxMarks,
  'Test average (%)': ({ averagePercent }) => averagePercent,
  'Last day of access': ({ endsAt }) => endsAt && (endsAt >= FOR_LIFE ? 'For life' : istDay(endsAt - 1)),
};

export const downloadRoster = handle(rosterApi.downloadRoster, async ({ user, input, now }) => {
  const group = await getTaughtGroup(user, input.groupId);
  const [{ userIds, cursor }, held] = await Promise.all([
    input.userIds
      ? { userIds: input.userIds, cursor: undefined }
      : findStudents(group, input, now, { cursor: input.cursor, limit: DOWNLOAD_PAGE_SIZE }),
    listHeldClasses(group, now),
  ]);
  const rows = (await describeStudents(group, userIds, held, now)).map((student) =>
    Object.fromEntries(Object.entries(COLUMNS).map(([name, cell]) => [name, cell(student)])),
  );
  if (!input.cursor)
    await transact([audit({ actor: user.id, action: 'roster.export', subject: group.name })]);
  return { csv: writeTable(rows, { header: !input.cursor, columns: Object.keys(COLUMNS) }), cursor };
});
