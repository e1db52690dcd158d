import type { PersonalData } from '../../platform/personal-data';
import { transact } from '../../platform/table';
import { findGroup, findReportsBy, removeReport, uncountReport } from './store';

export const reportsData: PersonalData = {
  elsewhere: ['questionReport'],
  impersonal: ['questionReportGroup'],
  find: async (userId) => ({
    questionReport: (await findReportsBy(userId)).map(({ questionId, reason, text, at }) => ({
      questionId,
      reason,
      text,
      at,
    })),
  }),
  async erase(userId) {
    for (const report of await findReportsBy(userId)) {
      const group = await findGroup(report.questionId);
      await transact([
        removeReport(report),
        ...(group?.groupId === report.groupId ? [uncountReport(group)] : []),
      ]);
    }
  },
};
