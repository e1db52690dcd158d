import { coinsApi } from '#shared/commerce/coins/api';
import { handle } from '../../platform/http/handle';
import { findDebits, findCoinEntries } from './store';

export const getHistory = handle(coinsApi.getHistory, async ({ user, input: { only, ...page } }) => {
  const { items, cursor } = await (only === 'debits' ? findDebits : findCoinEntries)(user.id, page);
  return { items: items.map((entry) => ({ ...entry, status: 'success' as const })), cursor };
});
