import { hasLoginMethod, type LoginMethod } from '#shared/accounts/auth/login-methods';
import { loginMethodsApi } from '#shared/accounts/auth/login-methods-api';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { removeFacebookAddress } from '../provider-store';
import { type Account, loadAccount } from './account';
import { requireApproval } from './approval';
import { recordLoginMethodChange, schedulePoolSync } from './record-change';

function changesToRemove({ providers }: Account, way: LoginMethod) {
  if (way === 'email') return { email: undefined, choseEmail: undefined, lacksPassword: true };
  if (way === 'phone') return { phone: undefined };
  return { providers: providers.filter((provider) => provider !== way) };
}

/** Of two concurrent removals, the second hits the optimistic lock and is validated again. */
export const removeWayIn = handle(loginMethodsApi.removeWayIn, async ({ user, input: { way, code } }) => {
  const account = await loadAccount(user.id);
  if (hasLoginMethod(account, way)) {
    await transact([
      ...(await requireApproval(user, account, { action: 'remove', way }, code)),
      ...recordLoginMethodChange(account, way, 'removed', changesToRemove(account, way)),
      ...(way === 'Facebook' ? [removeFacebookAddress(user.id)] : []),
      schedulePoolSync(user.id),
    ]);
  }
  await (await import('./sync-pool')).syncPool(user.id);
  return {};
});
