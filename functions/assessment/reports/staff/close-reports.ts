import { reportsStaffApi } from '#shared/assessment/reports/staff-api';
import { audit } from '../../../platform/audit';
import { ApiError } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import { findGroup, removeGroup } from '../store';

const ACTIONS = { corrected: 'reports.closeCorrected', right: 'reports.closeRight' } as const;

class NewReports extends ApiError {
  constructor() {
    super(
      409,
      'new_reports',
      'Another report has arrived for this question. Read it, and then close them all.',
    );
  }
}

export const closeReports = handle(reportsStaffApi.closeReports, async ({ user, input }) => {
  const { questionId, groupId, outcome, note } = input;
  const group = await findGroup(questionId);
  if (group?.groupId !== groupId) return {};
  if (group.count > input.count) throw new NewReports();
  await transact([
    removeGroup(group),
    enqueue('tellReporters', { groupId, outcome, note }),
    audit({ actor: user.id, action: ACTIONS[outcome], subject: questionId, reason: note || undefined }),
  ]);
  return {};
});
