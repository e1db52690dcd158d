import { studentsApi } from '#shared/accounts/people/students-api';
import { FOR_LIFE } from '#shared/commerce/entitlements/access';
import { describeEnd } from '#shared/commerce/products/validity';
import {
  giveAccess,
  grantIdOf,
  loadHoldings,
  nextStart,
  toEntitlement,
} from '../../../commerce/entitlements';
import { audit } from '../../../platform/audit';
import { InvalidInput } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { loadPerson } from '../find-people';
import { FUEL_NEEDS_END, grantFields, impliedEnd, listGivable } from '../givable';
import { giveOnce } from '../give-once';
import { putBatchLabel } from '../store';

export const giveProduct = handle(studentsApi.giveProduct, async ({ user, input, now }) => {
  const { userId, giftId, productId, batch, reason } = input;
  const [{ fuel }, holdings, givable] = await Promise.all([
    loadPerson(userId),
    loadHoldings(userId),
    listGivable(),
  ]);
  const product = givable.find(({ id }) => id === productId);
  if (!product) throw new InvalidInput('productId: There is no such product');
  const heldUntil = product.isFuel
    ? Math.max(now, fuel?.expiresAt ?? 0)
    : nextStart(holdings.entitlements, productId, now);
  const until = input.until ?? impliedEnd(product, heldUntil);
  if (until <= now) throw new InvalidInput('until: Give a last day that has not passed');
  if (product.isFuel && until >= FOR_LIFE) throw new InvalidInput(`until: ${FUEL_NEEDS_END}`);

  const grant = {
    ...grantFields(product),
    id: grantIdOf('gift', giftId),
    source: 'gift',
    until,
    batch,
  } as const;
  await giveOnce(userId, giftId, `${product.name}${input.until ? ` ${describeEnd(until)}` : ''}`, [
    ...(await giveAccess(holdings, await toEntitlement(userId, grant))),
    putBatchLabel({ productId, batch: batch ?? '' }),
    audit({
      actor: user.id,
      action: 'person.giveProduct',
      subject: userId,
      reason: `${product.name}, ${describeEnd(until)}: ${reason}`,
    }),
  ]);
  return {};
});
