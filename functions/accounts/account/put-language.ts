import { accountApi } from '#shared/accounts/account/api';
import { InvalidInput } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { changeProfile } from './store';

export const putLanguage = handle(accountApi.putLanguage, async ({ user, input: { language } }) => {
  const codes = (await import('#catalogues')).LANGUAGES.map(({ code }) => code);
  if (!codes.includes(language)) throw new InvalidInput(`language: ${codes.join(', ')}`);
  await transact([changeProfile(user.id, { language })]);
  return {};
});
