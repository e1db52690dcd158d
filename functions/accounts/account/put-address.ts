import { accountApi } from '#shared/accounts/account/api';
import { addressProblems, normalizeAddress } from '#shared/commerce/orders/address';
import { msg } from '#shared/text/messages';
import { requirePrintableAddress } from '../../platform/documents/printable';
import { InvalidInput } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { saveAddress } from './store';

export const putAddress = handle(accountApi.putAddress, async ({ user, input }) => {
  const [problem] = Object.entries(addressProblems(input));
  if (problem) throw new InvalidInput(problem.join(': '));
  const address = normalizeAddress(input);
  const { findCountry, phoneWithDialCode } = await import('./countries');
  const country = findCountry(address.country);
  if (!country) throw new InvalidInput(msg('country: Choose a country'));
  await requirePrintableAddress(address);

  await transact([
    saveAddress(user.id, { ...address, countryName: country.name, phone: phoneWithDialCode(address) }),
  ]);
  return address;
});
