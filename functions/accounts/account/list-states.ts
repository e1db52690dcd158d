import { accountApi } from '#shared/accounts/account/api';
import { INDIA } from '#shared/commerce/orders/states';
import { NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';

export const listStates = handle(accountApi.listStates, async ({ input }) => {
  const { findCountry } = await import('./countries');
  const country = findCountry(input.code);
  if (!country) throw new NotFound('That country');
  return { states: country.states, freeText: country.code !== INDIA };
});
