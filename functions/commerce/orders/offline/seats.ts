import { chunk } from '#shared/chunk';
import { offlineSalesApi, type SeatView } from '#shared/finance/offline-sales-api';
import { pluralize } from '#shared/pluralize';
import { findProfiles } from '../../../accounts/account';
import { audit } from '../../../platform/audit';
import { InvalidInput, NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { RETRY, transact } from '../../../platform/table';
import {
  claimForOwners,
  codeOf,
  contactKeysOf,
  findInvitations,
  findOwners,
  findSeat,
  isTaken,
  listSeats,
  planAdmissions,
  prepareSeatWithdrawal,
  requireOpenPool,
  saveSeat,
  type Seat,
  type SeatPool,
} from '../../entitlements';
import { NotPossible } from '../staff/errors';
import { findSettledOrders } from '../store';
import { loadSale, OFFLINE_BUYER, toSaleView } from './model';

/** A seat and its invitation are up to three of a transaction's 100 items. */
const SEATS_PER_COMMIT = 30;

export const listSales = handle(offlineSalesApi.listSales, async ({ input }) => {
  const { items, cursor } = await findSettledOrders(OFFLINE_BUYER, input.cursor);
  return { items: items.map(toSaleView), cursor };
});

async function seatViews(pool: SeatPool): Promise<SeatView[]> {
  if (pool.cancelledAt) return [];
  const seats = await listSeats(pool);
  const invited = seats.flatMap(({ contactKey }) =>
    contactKey ? { contactKey, grantId: pool.grant.id } : [],
  );
  const invitations = new Map(
    (await findInvitations(invited)).map((each, at) => [invited[at]?.contactKey, each]),
  );
  const holderIds = seats.map(({ userId, contactKey }) => userId ?? invitations.get(contactKey)?.claimedBy);
  const profiles = new Map(
    (await findProfiles(holderIds.filter((id) => id !== undefined))).map((each) => [each?.id, each]),
  );
  return seats.map((seat, at) => {
    const { number, contactKey } = seat;
    if (!isTaken(seat)) return { number, state: 'free', code: codeOf(pool, seat) };
    const { name, email, phone } =
      (holderIds[at] ? profiles.get(holderIds[at]) : invitations.get(contactKey)) ?? {};
    return { number, state: holderIds[at] ? 'claimed' : 'invited', name, contact: email ?? phone };
  });
}

export const getSale = handle(offlineSalesApi.getSale, async ({ input }) => {
  const { order, pool } = await loadSale(input.id);
  return { ...toSaleView(order), seats: await seatViews(pool) };
});

async function loadOpenSale(id: string) {
  const { pool } = await loadSale(id);
  if (pool.cancelledAt) throw new NotPossible('That sale has been cancelled.');
  return pool;
}

export const giveSeats = handle(offlineSalesApi.giveSeats, async ({ user, input: { id, people } }) => {
  const contactKeys = people.map(contactKeysOf);
  if (contactKeys.some(({ length }) => length === 0))
    throw new InvalidInput('people: Give each an e-mail address or a number');
  if (new Set(contactKeys.flat()).size < contactKeys.flat().length)
    throw new InvalidInput('people: An e-mail address or a number is listed twice');

  const pool = await loadOpenSale(id);
  const [seats, planned, owners] = await Promise.all([
    listSeats(pool),
    planAdmissions(people.map((person) => ({ ...person, grant: pool.grant }))),
    findOwners(contactKeys.flat()),
  ]);
  const byCode = new Set(seats.flatMap(({ userId }) => userId ?? []));
  const hasUsedCode = contactKeys.map(({ length }) =>
    owners.splice(0, length).some((owner) => owner && byCode.has(owner)),
  );
  const added = planned.filter(({ outcome }, at) => outcome === 'added' && !hasUsedCode[at]);
  // Codes are usually handed out from the top of their list.
  const free = seats.filter((seat) => !isTaken(seat)).toReversed();
  if (added.length > free.length)
    throw new NotPossible(
      `That needs ${pluralize(added.length, 'seat')}, and only ${free.length} of ${pool.size} are free.`,
    );

  for (const [part, batch] of chunk(added, SEATS_PER_COMMIT).entries()) {
    await transact([
      ...batch.flatMap(({ invitation, writes }) => [
        ...writes,
        saveSeat(pool.id, { ...(free.shift() as Seat), contactKey: invitation.contactKeys[0] }),
      ]),
      requireOpenPool(pool.id, RETRY),
      ...(part === 0
        ? [
            audit({
              actor: user.id,
              action: 'seats.give',
              subject: id,
              reason: pluralize(added.length, 'seat'),
            }),
          ]
        : []),
    ]);
  }
  await claimForOwners(
    planned
      .filter((each) => each.outcome !== 'added' || added.includes(each))
      .map(({ invitation }) => invitation),
  );
  return { given: added.length, unchanged: people.length - added.length };
});

export const freeSeat = handle(offlineSalesApi.freeSeat, async ({ user, input: { id, number, reason } }) => {
  const pool = await loadOpenSale(id);
  if (number > pool.size) throw new NotFound('That seat');
  const seat = await findSeat(pool.id, number);
  if (!isTaken(seat)) return {};
  await transact([
    saveSeat(pool.id, { number, generation: seat.generation + 1, revision: seat.revision }),
    ...(await prepareSeatWithdrawal(pool, seat)),
    audit({ actor: user.id, action: 'seats.free', subject: id, reason }),
  ]);
  return {};
});
