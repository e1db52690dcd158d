import { dashboardApi } from '#shared/admin/dashboard/api';
import { handle } from '../../../platform/http/handle';
import { findFailedTasks } from '../../../platform/tasks/store';

export const listFailedTasks = handle(dashboardApi.listFailedTasks, ({ input }) =>
  findFailedTasks(input.cursor),
);
