import { privacyApi } from '#shared/accounts/privacy/api';
import { HOUR } from '#shared/time';
import { handle } from '../../platform/http/handle';
import { type RateLimit, consumeRateLimit } from '../../platform/rate-limits';
import { transact } from '../../platform/table';

const PAGE_LIMIT: RateLimit = { name: 'exportPages', max: 60, window: HOUR };

export const exportData = handle(privacyApi.exportData, async ({ user, input }) => {
  await transact([consumeRateLimit(PAGE_LIMIT, user.id)]);
  const { collectData } = await import('./collect-data');
  return collectData(user.id, input.cursor);
});
