import { accountApi } from '#shared/accounts/account/api';
import { handle } from '../../platform/http/handle';

export const listCountries = handle(accountApi.listCountries, async () => ({
  countries: (await import('./countries')).COUNTRIES,
}));
