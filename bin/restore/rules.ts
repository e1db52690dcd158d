import type { Role } from '#shared/accounts/roles';

export interface Item extends Record<string, unknown> {
  pk: string;
  sk: string;
  type: string;
}

/** Not restored even if missing, because deleting one was deliberate, as with a removed login method. */
const NEVER_RESTORED = new Set<unknown>([
  'authenticator',
  'connection',
  'contest',
  'deletion',
  'duplicateWarning',
  'facebookAddress',
  'formerContact',
  'identity',
  'limit',
  'linkApproval',
  'linkTicket',
  'sentCode',
  'smsPermit',
]);

/** Restored only if missing. Cognito is not restored, so a profile must stay consistent with it. */
const PRESENT_WINS = new Set<unknown>([
  'audit',
  'closing',
  'difference',
  'profile',
  'reconciliation',
  'sentAlert',
  'settlementUpload',
]);

const SITE_STATUS = 'SITE#status';

const rolesIn = (access?: Item) => (access?.roles ?? []) as Role[];

/** Fuel is rolled back with the purchases. The session is unchanged, and the lesser privileges win. */
function restoredAccess(past: Item | undefined, present: Item | undefined): Item | undefined {
  const base = present ?? past;
  if (!base) return undefined;
  const { pk, sk, type } = base;
  const { sessionId, authTime, validAfter, endedBy, confirmedId }: Partial<Item> = present ?? {};
  const roles = rolesIn(past).filter((role) => rolesIn(present).includes(role));
  const suspended = past?.suspended ?? present?.suspended;
  const fields = {
    ...past,
    pk,
    sk,
    type,
    sessionId: suspended ? undefined : sessionId,
    authTime,
    validAfter,
    endedBy,
    confirmedId,
    roles: present?.roles && roles,
    suspended,
    gsi1pk: roles.length > 0 ? present?.gsi1pk : undefined,
    gsi1sk: roles.length > 0 ? present?.gsi1sk : undefined,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Item;
}

/** The item at one key after a restore, given its past and present values. Idempotent. */
export function restoredItem(past: Item | undefined, present: Item | undefined) {
  const { type, pk } = present ?? past ?? {};
  if (NEVER_RESTORED.has(type)) return present;
  if (PRESENT_WINS.has(type) || pk === SITE_STATUS) return present ?? past;
  // Items return to their old format, so the later migrations must run again.
  if (type === 'format' && past && present) return { ...past, version: present.version };
  if (type === 'format') return present ?? past;
  return type === 'access' ? restoredAccess(past, present) : past;
}

/** The privileges that a restore removes, so that the operator can grant them again if appropriate. */
export function lostPrivileges(after: Item | undefined, present: Item | undefined) {
  if (present?.type !== 'access') return [];
  return [
    ...rolesIn(present).flatMap((role) =>
      rolesIn(after).includes(role) ? [] : `the ${role} role, given since`,
    ),
    ...(after?.suspended && !present.suspended ? ['their login, as they were suspended then'] : []),
  ];
}
