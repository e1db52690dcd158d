import { getAddress } from '../accounts/account/get-address';
import { listCountries } from '../accounts/account/list-countries';
import { listStates } from '../accounts/account/list-states';
import { putAddress } from '../accounts/account/put-address';
import { putLanguage } from '../accounts/account/put-language';
import { putName } from '../accounts/account/put-name';
import { putPicture } from '../accounts/account/put-picture';
import { serve } from '../platform/http/serve';

export const handler = serve([
  getAddress,
  putAddress,
  putLanguage,
  putName,
  putPicture,
  listCountries,
  listStates,
]);
