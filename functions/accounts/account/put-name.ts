import { accountApi } from '#shared/accounts/account/api';
import { nameProblem, normalizeName } from '#shared/accounts/validation';
import { withRosterSync } from '../../platform/caller';
import { InvalidInput } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { changeProfile } from './store';

export const putName = handle(accountApi.putName, async ({ user, input }) => {
  const problem = nameProblem(input.name);
  if (problem) throw new InvalidInput(`name: ${problem}`);
  const name = normalizeName(input.name);
  await transact([withRosterSync(user.id, changeProfile(user.id, { name }))]);
  return { name };
});
