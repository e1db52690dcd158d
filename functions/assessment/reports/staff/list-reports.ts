import { reportsStaffApi } from '#shared/assessment/reports/staff-api';
import { pageAtOffset } from '#shared/page-at-offset';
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
  const { items, cursor } = pageAtOffset(await listGroups(), input.cursor, PAGE_SIZE);
  return { items: await Promise.all(items.map(toGroupView)), cursor };
});
