import { dashboardApi } from '#shared/admin/dashboard/api';
import { audit } from '../../../platform/audit';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { requeueTask } from '../../../platform/tasks/store';

export const retryTask = handle(dashboardApi.retryTask, async ({ user, input }) => {
  await transact([requeueTask(input.id), audit({ actor: user.id, action: 'task.retry', subject: input.id })]);
  return {};
});
