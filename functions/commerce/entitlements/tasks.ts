import pMap from 'p-map';
import { msg, phrase } from '#shared/text/messages';
import { findProfile } from '../../accounts/account';
import { notifyAndMail } from '../../community/notifications';
import { now } from '../../platform/runtime';
import { retryOnStaleRead, transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { enqueue } from '../../platform/tasks/store';
import { findProduct } from '../products';
import { claimInvitations, MY_COURSES_PATH } from './claim';
import { endOf, summarize } from './model';
import { findPool, isTaken, listSeats, type Seat } from './seats';
import { findHolders, loadHoldings, saveEntitlement } from './store';
import { prepareSeatWithdrawal } from './withdraw-seat';

const AT_ONCE = { concurrency: 10 };

export const claimForNewContact = onTask('claimInvitations', async ({ payload: { userId } }) => {
  const profile = await findProfile(userId);
  if (profile) await claimInvitations(profile);
});

export const remindOfAccess = onTask('remindOfAccess', async ({ payload: { userId, productId, until } }) => {
  const holdings = await loadHoldings(userId);
  const ending = holdings.entitlements.findLast(
    (each) => each.productId === productId && endOf(each) === until,
  );
  const courses = summarize(holdings.entitlements);
  // A renewal or a bundle has a reminder of its own.
  if (
    !ending ||
    ending.remindedOf === until ||
    until <= now() ||
    !ending.courseIds.some((id) => courses[id] === until)
  )
    return;
  const title = phrase('Your access to {name} ends on {at, date, day}', {
    name: ending.productName,
    at: until - 1,
  });
  const body = msg('It does not renew by itself. Your progress and notes are kept.');
  await transact([
    ...(await saveEntitlement(holdings, { ...ending, remindedOf: until })),
    ...notifyAndMail(userId, { kind: 'access', title, body, path: MY_COURSES_PATH }, msg('My courses'), [
      phrase('{sentence}.', { sentence: title }),
      body,
    ]),
  ]);
});

export const addBundleCourses = onTask('addBundleCourses', async ({ payload: { productId, cursor } }) => {
  const [product, page] = await Promise.all([findProduct(productId), findHolders(productId, { cursor })]);
  async function addTo({ userId, id }: { userId: string; id: string }) {
    const holdings = await loadHoldings(userId);
    const held = holdings.entitlements.find((each) => each.id === id);
    const courseIds = [...new Set([...(held?.courseIds ?? []), ...(product?.courseIds ?? [])])];
    if (held && courseIds.length > held.courseIds.length)
      await transact(await saveEntitlement(holdings, { ...held, courseIds }));
  }
  await pMap(page.items, (each) => retryOnStaleRead(() => addTo(each)), AT_ONCE);
  if (page.cursor) await transact([enqueue('addBundleCourses', { productId, cursor: page.cursor })]);
});

export const withdrawSeats = onTask('withdrawSeats', async ({ payload: { poolId } }) => {
  const pool = await findPool(poolId);
  if (!pool) return;
  const withdraw = async (seat: Seat) => {
    const writes = await prepareSeatWithdrawal(pool, seat);
    if (writes.length > 0) await transact(writes);
  };
  await pMap(
    (await listSeats(pool)).filter(isTaken),
    (seat) => retryOnStaleRead(() => withdraw(seat)),
    AT_ONCE,
  );
});
