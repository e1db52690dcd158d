import { ApiError } from '../../platform/errors';
import { transact, type Write } from '../../platform/table';
import { findGift, markGift } from '../account';

/** Commits a gift idempotently. Reusing its id with a different amount is an error. */
export async function giveOnce(userId: string, giftId: string, amount: string, writes: Write[]) {
  if (await transact([markGift(userId, giftId, amount), ...writes])) return;
  const given = await findGift(userId, giftId);
  if (given && given.amount !== amount)
    throw new ApiError(
      409,
      'already_given',
      `An earlier try went through and gave ${given.amount}. Nothing more has been given.`,
    );
}
