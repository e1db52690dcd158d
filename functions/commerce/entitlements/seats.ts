/** The seats of a sale outside Razorpay. Codes are computed from the pool's secret, so only a seat that has been used is stored. */
import { createHmac, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { BASE32, readBase32, toBase32 } from '../../platform/base32';
import { retryIfChanged } from '../../platform/revisions';
import {
  CONSISTENT,
  getItem,
  missing,
  type OrElse,
  put,
  queryAll,
  RETRY,
  sortable,
  update,
} from '../../platform/table';
import type { Grant } from './model';

/** A code is the pool's id, the seat's number and a signature. */
const [POOL_LETTERS, NUMBER_LETTERS, SIGNATURE_LETTERS] = [5, 3, 8];

export interface SeatPool {
  id: string;
  secret: string;
  size: number;
  grant: Grant;
  cancelledAt?: number;
}

export interface Seat {
  /** From 1. */
  number: number;
  /** Who claimed it by its code. */
  userId?: string;
  /** Or the first key of the invitation that it was given by. */
  contactKey?: string;
  /** How many times it has been taken back. Each gives it a new code. */
  generation: number;
  revision: number;
}

const partition = (poolId: string) => `SEATS#${poolId}`;
const poolKey = (poolId: string) => ({ pk: partition(poolId), sk: 'POOL' });
const seatKey = (poolId: string, number: number) => ({
  pk: partition(poolId),
  sk: `SEAT#${sortable(number)}`,
});

export const newPool = (size: number, grant: Grant): SeatPool => ({
  id: toBase32(Array.from({ length: POOL_LETTERS }, () => randomInt(BASE32.length))),
  secret: randomBytes(16).toString('hex'),
  size,
  grant,
});

export const putPool = (pool: SeatPool) =>
  put({ ...pool, ...poolKey(pool.id), type: 'seatPool' }, { if: missing(), orElse: RETRY });

export const findPool = (id: string) => getItem<SeatPool>(poolKey(id), CONSISTENT);

export const cancelPool = (id: string, cancelledAt: number) => update(poolKey(id), { set: { cancelledAt } });

/** A condition check, so that no seat is taken after the task that withdraws a cancelled pool's seats has listed them. */
export const requireOpenPool = (id: string, orElse: OrElse) =>
  update(poolKey(id), { set: { type: 'seatPool' } }, { if: missing('cancelledAt'), orElse });

const unusedSeat = (number: number): Seat => ({ number, generation: 0, revision: 0 });

export const findSeat = async (poolId: string, number: number) =>
  (await getItem<Seat>(seatKey(poolId, number), CONSISTENT)) ?? unusedSeat(number);

export async function listSeats({ id, size }: SeatPool) {
  const stored = await queryAll<Seat>({ pk: partition(id), prefix: 'SEAT#', ...CONSISTENT });
  const byNumber = new Map(stored.map((seat) => [seat.number, seat]));
  return Array.from({ length: size }, (_, at) => byNumber.get(at + 1) ?? unusedSeat(at + 1));
}

export const isTaken = ({ userId, contactKey }: Seat) => !!(userId ?? contactKey);

export const saveSeat = (poolId: string, seat: Seat) =>
  put(
    { ...seat, ...seatKey(poolId, seat.number), type: 'seat', revision: seat.revision + 1 },
    retryIfChanged('revision', seat.revision),
  );

function lettersOf({ id, secret }: SeatPool, { number, generation }: Seat) {
  const digits = Array.from(number.toString(BASE32.length).padStart(NUMBER_LETTERS, '0'), (digit) =>
    Number.parseInt(digit, BASE32.length),
  );
  const signature = createHmac('sha256', secret).update(`${number} ${generation}`).digest();
  return id + toBase32([...digits, ...signature.subarray(0, SIGNATURE_LETTERS)]);
}

/** Such as `7QK2-M001-X4TB-9RWD`. */
export const codeOf = (pool: SeatPool, seat: Seat) => lettersOf(pool, seat).replace(/.{4}(?=.)/g, '$&-');

/** The seat that a typed code is for, in any letter case and spacing. */
export async function findSeatByCode(typed: string) {
  const letters = readBase32(typed);
  if (letters.length !== POOL_LETTERS + NUMBER_LETTERS + SIGNATURE_LETTERS) return undefined;
  const pool = await findPool(letters.slice(0, POOL_LETTERS));
  const number = Array.from(letters.slice(POOL_LETTERS, -SIGNATURE_LETTERS)).reduce(
    (value, letter) => value * BASE32.length + BASE32.indexOf(letter),
    0,
  );
  if (!pool || number < 1 || number > pool.size) return undefined;
  const seat = await findSeat(pool.id, number);
  return timingSafeEqual(Buffer.from(letters), Buffer.from(lettersOf(pool, seat)))
    ? { pool, seat }
    : undefined;
}
