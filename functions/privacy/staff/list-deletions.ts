import { privacyStaffApi } from '#shared/api/privacy-staff';
import { findDeletions } from '../../account';
import { handle } from '../../platform/http/handle';

export const listDeletions = handle(privacyStaffApi.listDeletions, ({ input }) =>
  findDeletions(input.cursor),
);
