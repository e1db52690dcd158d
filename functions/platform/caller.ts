import { LOGOUT_REASONS, type LogoutReason } from '#shared/accounts/auth/logout-reasons';
import { needsAuthenticator, type Role } from '#shared/accounts/roles';
import type { Holder } from '#shared/commerce/entitlements/access';
import type { Fuel } from '#shared/commerce/fuel/rules';
import { msg } from '#shared/text/messages';
import { toEpochSeconds } from '#shared/time';
import { ApiError, Forbidden, SessionEnded } from './errors';
import {
  all,
  any,
  contains,
  equals,
  exists,
  getItem,
  getItems,
  lessThan,
  missing,
  queryAll,
  type ReadOptions,
  RETRY,
  SKIP,
  unchanged,
  update,
  type Write,
} from './table';
import { enqueue } from './tasks/store';
import type { Login } from './token';

/** By batch id. `withFuel` says that the membership also lasts while the student's Fuel does. */
export type Memberships = Record<string, { until: number; withFuel?: true }>;

/** The courses that a student has studied on a day, counted in India. */
interface Visits {
  day: number;
  courseIds: string[];
}

/** The one item that every authenticated call reads, so that a change to it takes effect at once. */
interface AccessRecord {
  /** Absent after a logout. */
  sessionId?: string;
  /** The time of the latest login. Never cleared, or an older token could reclaim the session. */
  authTime?: number;
  /** Logins up to this second are revoked, even those that never claimed the session. */
  validAfter?: number;
  /** Why those logins were revoked. */
  endedBy?: LogoutReason;
  roles?: Role[];
  fuel?: Fuel;
  /** Derived from the student's entitlements, in the transaction that changes one. */
  courses?: Holder['courses'];
  batches?: Memberships;
  entitlementRevision?: number;
  visits?: Visits;
  suspended?: boolean;
  /** The session that has entered an authenticator code. */
  confirmedId?: string;
}

export interface Caller {
  id: string;
  login: Login;
  /** The effective roles: none until the session has entered its authenticator code. */
  roles: Role[];
  heldRoles: Role[];
  /** The latest subscription, which may have expired. */
  fuel?: Fuel;
  courses?: Holder['courses'];
  batches?: Memberships;
  visits?: Visits;
}

class Suspended extends ApiError {
  constructor() {
    super(403, 'suspended', msg('This account has been suspended. Please contact the academy.'));
  }
}

const STAFF = 'STAFF';

const key = (userId: string) => ({ pk: `USER#${userId}`, sk: 'ACCESS' });

export const findAccess = (userId: string) => getItem<AccessRecord>(key(userId), { consistent: true });

const reasonFor = ({ authTime }: Login, { validAfter = 0, endedBy }: AccessRecord = {}) =>
  endedBy && authTime <= validAfter ? LOGOUT_REASONS[endedBy] : undefined;

/** The message for a login that was revoked along with all of the account's others. */
export const findLogoutReason = async (login: Login) => reasonFor(login, await findAccess(login.userId));

export async function loadCaller(login: Login, { startsSession = false } = {}): Promise<Caller> {
  const access = await findAccess(login.userId);
  if (access?.sessionId !== login.sessionId && !startsSession)
    throw new SessionEnded(reasonFor(login, access));
  if (access?.suspended) throw new Suspended();
  const heldRoles = access?.roles ?? [];
  const needsCode = needsAuthenticator(heldRoles) && access?.confirmedId !== login.sessionId;
  return {
    id: login.userId,
    login,
    roles: needsCode ? [] : heldRoles,
    heldRoles,
    fuel: access?.fuel,
    courses: access?.courses,
    batches: access?.batches,
    visits: access?.visits,
  };
}

export const confirmSession = ({ userId, sessionId }: Login) =>
  update(
    key(userId),
    { set: { confirmedId: sessionId } },
    { if: equals('sessionId', sessionId), orElse: new SessionEnded() },
  );

export function claimSession({ userId, sessionId, authTime }: Login) {
  const firstLogin = missing('authTime');
  const newerLogin = lessThan('authTime', authTime);
  const sameLogin = equals('sessionId', sessionId);
  const sinceReset = any(missing('validAfter'), lessThan('validAfter', authTime));
  return update(
    key(userId),
    { set: { type: 'access', sessionId, authTime } },
    { if: all(sinceReset, any(firstLogin, newerLogin, sameLogin)), orElse: new SessionEnded() },
  );
}

export const releaseSession = ({ userId, sessionId }: Login) =>
  update(
    key(userId),
    { set: { sessionId: undefined } },
    { if: equals('sessionId', sessionId), orElse: SKIP },
  );

export const revokeAllLogins = (userId: string, now: number, endedBy?: LogoutReason) =>
  update(key(userId), {
    set: { type: 'access', sessionId: undefined, validAfter: toEpochSeconds(now), endedBy },
  });

export function setRoles(userId: string, roles: Role[]) {
  const [gsi1pk, gsi1sk] = roles.length > 0 ? [STAFF, userId] : [];
  return update(key(userId), { set: { type: 'access', roles, gsi1pk, gsi1sk } });
}

export const listStaffIds = async () =>
  (await queryAll<{ gsi1sk: string }>({ index: 'gsi1', pk: STAFF })).map(({ gsi1sk }) => gsi1sk);

export const setSuspended = (userId: string, isOn: boolean) =>
  update(key(userId), {
    set: { type: 'access', suspended: isOn || undefined, ...(isOn && { sessionId: undefined }) },
  });

/** A condition check: fails the transaction if its author has lost the admin role since authorization. */
export const requireStillAdmin = (userId: string) =>
  update(
    key(userId),
    { set: { type: 'access' } },
    {
      if: all(contains('roles', 'admin'), missing('suspended')),
      orElse: new Forbidden(msg('This needs the admin role.')),
    },
  );

export const findFuel = async (userId: string) => (await findAccess(userId))?.fuel;

export const findAccessRecords = (userIds: string[]) =>
  getItems<AccessRecord>(userIds.map(key), { consistent: true });

/** Batch-reads many users' access records, and returns a lookup by user id. */
export async function findAccessOf(userIds: string[], freshness?: ReadOptions) {
  const records = await getItems<AccessRecord>(userIds.map(key), freshness);
  const byId = new Map(userIds.map((id, place) => [id, records[place]]));
  return (userId: string) => {
    const { roles = [], suspended = false, fuel } = byId.get(userId) ?? {};
    return { roles, suspended, fuel };
  };
}

/** For a write that changes what a roster shows of a student, or which rosters they are on. */
export const withRosterSync = (userId: string, write: Write): Write => ({
  ...write,
  companion: enqueue('syncStudent', { userId }),
});

/** Optimistic lock on the expiry, so that two concurrent purchases both count. */
export const replaceFuel = (userId: string, read: Fuel | undefined, fuel: Fuel) =>
  withRosterSync(
    userId,
    update(
      key(userId),
      { set: { type: 'access', fuel } },
      { if: unchanged('fuel.expiresAt', read?.expiresAt), orElse: RETRY },
    ),
  );

export const saveVisits = (userId: string, visits: Visits) =>
  update(key(userId), { set: { visits } }, { if: exists(), orElse: SKIP });

export const findEntitlementRevision = async (userId: string) =>
  (await findAccess(userId))?.entitlementRevision;

/** Optimistic lock on all of a student's entitlements. `read` is the revision from before they were read. */
export const replaceSummary = (
  userId: string,
  read: number | undefined,
  summary: Pick<AccessRecord, 'courses' | 'batches'>,
) =>
  update(
    key(userId),
    { set: { type: 'access', ...summary, entitlementRevision: (read ?? 0) + 1 } },
    { if: unchanged('entitlementRevision', read), orElse: RETRY },
  );
