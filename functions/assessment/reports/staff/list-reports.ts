import { reportsStaffApi } from '#shared/assessment/reports/api';
import { handle } from '../../../platform/http/handle';
import { findRecords, getVersions } from '../../library';
import { findReports, type Group, listGroups } from '../store';

const PAGE_SIZE = 10;

async function toGroupView(group: Group) {
  const [[record], { items }] = await Promise.all([
    findRecords([group.questionId]),
    findReports(group.groupId),
  ]);
  const [latest] = await getVersions(record ? [record] : []);
  return {
    ...group,
    text: latest?.content.text ?? '',
    format: latest?.content.format,
    topic: record?.topic,
    isDeleted: !record || !!record.deleted,
    isChanged: record?.version !== group.version,
    reports: items.toSorted((a, b) => b.at - a.at),
  };
}

export const listReports = handle(reportsStaffApi.listReports, async ({ input }) => {
  const [groups, start] = [await listGroups(), Number(input.cursor ?? 0)];
  const end = start + PAGE_SIZE;
  return {
    items: await Promise.all(groups.slice(start, end).map(toGroupView)),
    cursor: end < groups.length ? String(end) : undefined,
  };
});
