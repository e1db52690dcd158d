import { privacyStaffApi } from '#shared/accounts/privacy/staff-api';
import { handle } from '../../../platform/http/handle';
import { findDeletions } from '../../account';

export const listDeletions = handle(privacyStaffApi.listDeletions, ({ input }) =>
  findDeletions(input.cursor),
);
