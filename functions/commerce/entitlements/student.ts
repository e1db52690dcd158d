import { entitlementsApi } from '#shared/commerce/entitlements/api';
import { msg, phrase, type Translatable } from '#shared/text/messages';
import { DAY, HOUR } from '#shared/time';
import { ApiError } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { consumeGuessLimit } from '../../platform/rate-limits';
import { shortHash } from '../../platform/short-hash';
import { RETRY, transact } from '../../platform/table';
import { giveAccess, toEntitlement } from './claim';
import { holdingsOf, summarize } from './model';
import { findSeatByCode, isTaken, requireOpenPool, saveSeat } from './seats';
import { listEntitlements, loadHoldings } from './store';

const GUESS_LIMIT = { name: 'seat-codes', max: 10, window: HOUR };

class InvalidCode extends ApiError {
  constructor(message: Translatable) {
    super(400, 'code_invalid', message);
  }
}

export const listHoldings = handle(entitlementsApi.listHoldings, async ({ user }) => ({
  products: holdingsOf(await listEntitlements(user.id)),
}));

export const redeemCode = handle(entitlementsApi.redeemCode, async ({ user, input, now }) => {
  await transact([consumeGuessLimit(GUESS_LIMIT, user.id, shortHash(input.code))]);
  const { pool, seat } = (await findSeatByCode(input.code)) ?? {};
  if (!pool || !seat) throw new InvalidCode(msg('That code is not right. Check it letter by letter.'));
  if (pool.cancelledAt)
    throw new InvalidCode(msg('That code has been cancelled. Ask whoever gave it to you.'));
  const { grant } = pool;
  const holding = { ...grant, name: grant.productName };
  if (seat.userId === user.id) return holding;
  if (isTaken(seat)) throw new ApiError(409, 'code_used', msg('That code has been used already.'));
  if (grant.until <= now)
    throw new InvalidCode(phrase("That code's last day was {at, date, day}.", { at: grant.until - 1 }));

  const holdings = await loadHoldings(user.id);
  const given = await toEntitlement(user.id, grant);
  const held = summarize(holdings.entitlements);
  if (given.courseIds.every((id) => (held[id] ?? 0) > given.until - DAY))
    throw new ApiError(
      409,
      'already_held',
      phrase('You already have {name}, so the code has not been used.', { name: grant.productName }),
    );
  await transact([
    saveSeat(pool.id, { ...seat, userId: user.id }),
    requireOpenPool(pool.id, RETRY),
    ...(await giveAccess(holdings, given)),
  ]);
  return holding;
});
