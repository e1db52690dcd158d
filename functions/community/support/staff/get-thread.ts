import { supportStaffApi } from '#shared/community/support/api';
import { handle } from '../../../platform/http/handle';
import { requireThread, withStudent } from './threads';

export const getThread = handle(supportStaffApi.getThread, async ({ input }) =>
  withStudent(await requireThread(input.userId)),
);
