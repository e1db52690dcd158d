import { hasWay, type WayIn } from '#shared/accounts/auth/ways-in';
import { waysInApi } from '#shared/accounts/auth/ways-in-api';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { removeFacebookAddress } from '../provider-store';
import { type Account, loadAccount } from './account';
import { requireApproval } from './approval';
import { recordChange, syncLater } from './record-change';

function without({ providers }: Account, way: WayIn) {
  if (way === 'email') return { email: undefined, choseEmail: undefined, lacksPassword: true };
  if (way === 'phone') return { phone: undefined };
  return { providers: providers.filter((provider) => provider !== way) };
}

/** Of two concurrent removals, the second hits the optimistic lock and is validated again. */
export const removeWayIn = handle(waysInApi.removeWayIn, async ({ user, input: { way, code } }) => {
  const account = await loadAccount(user.id);
  if (hasWay(account, way)) {
    await transact([
      ...(await requireApproval(user, account, { action: 'remove', way }, code)),
      ...recordChange(account, way, 'removed', without(account, way)),
      ...(way === 'Facebook' ? [removeFacebookAddress(user.id)] : []),
      syncLater(user.id),
    ]);
  }
  await (await import('./sync-pool')).syncPool(user.id);
  return {};
});
