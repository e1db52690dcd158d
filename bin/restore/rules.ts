import type { Role } from '#shared/accounts/roles';

export interface Item extends Record<string, unknown> {
  pk: string;
  sk: string;
  type: string;
}

/** Not restored even where they are gone, because removing one was itself a decision: a login's ways, or its end. */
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

/** Restored only where they are gone. Cognito is not restored, so a profile has to go on agreeing with it. */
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

/** Fuel goes back with the purchases. The session stays as it is, and of two sets of rights the lesser holds. */
function accessAfter(past: Item | undefined, present: Item | undefined): Item | undefined {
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

/** What one key holds after a restore, from what it held then and holds now. Applying it again changes nothing. */
export function itemAfter(past: Item | undefined, present: Item | undefined) {
  const { type, pk } = present ?? past ?? {};
  if (NEVER_RESTORED.has(type)) return present;
  if (PRESENT_WINS.has(type) || pk === SITE_STATUS) return present ?? past;
  // The items go back to their old form, so the migrations since then are due again.
  if (type === 'format' && past && present) return { ...past, version: present.version };
  if (type === 'format') return present ?? past;
  return type === 'access' ? accessAfter(past, present) : past;
}

/** What a restore takes from someone, for the operator to give back if it was rightly theirs. */
export function rightsLost(after: Item | undefined, present: Item | undefined) {
  if (present?.type !== 'access') return [];
  return [
    ...rolesIn(present).flatMap((role) =>
      rolesIn(after).includes(role) ? [] : `the ${role} role, given since`,
    ),
    ...(after?.suspended && !present.suspended ? ['their login, as they were suspended then'] : []),
  ];
}
