import { overviewApi } from '#shared/admin/dashboard/overview-api';
import { findProfiles } from '../../../accounts/account';
import { listSlowedAccounts } from '../../../learning/items';
import { handle } from '../../../platform/http/handle';

export const listSlowed = handle(overviewApi.listSlowed, async () => {
  const slowed = await listSlowedAccounts();
  const profiles = await findProfiles(slowed.map(({ userId }) => userId));
  return { accounts: slowed.map((account, at) => ({ ...account, name: profiles[at]?.name ?? '' })) };
});
