import { dashboardApi } from '#shared/admin/dashboard/api';
import { audit } from '../../../platform/audit';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { requeue } from '../../../platform/tasks/store';

export const retryTask = handle(dashboardApi.retryTask, async ({ user, input }) => {
  await transact([requeue(input.id), audit({ actor: user.id, action: 'task.retry', subject: input.id })]);
  return {};
});
