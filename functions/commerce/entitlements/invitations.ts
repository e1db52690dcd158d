/** Access that staff give to an e-mail address or a number. It waits for whoever verifies that contact, so no login is made. */
import { createHash } from 'node:crypto';
import { retryIfChanged } from '../../platform/revisions';
import { now } from '../../platform/runtime';
import {
  CONSISTENT,
  getItems,
  missing,
  put,
  queryAll,
  queryPage,
  remove,
  SKIP,
  sortable,
} from '../../platform/table';
import type { Grant } from './model';
import { batchKeyOf, holdersOf, type HoldersPage } from './store';

export interface Contacts {
  email?: string;
  phone?: string;
}

/** Stored under each of its contacts. Once claimed it stays, without them, so that the same row never gives access twice. */
export interface Invitation extends Grant, Contacts {
  name?: string;
  /** In the order that they were given. */
  contactKeys: string[];
  createdAt: number;
  /** A hash of what its row said, so that the same row again undoes nothing that staff have changed since. */
  stated: string;
  /** The end that its row gave, if it gave one. */
  statedUntil?: number;
  claimedBy?: string;
  isWithdrawn?: true;
  /** It waits for its turn to be mailed. */
  isQueued?: true;
  /** When it was mailed. */
  sentAt?: number;
  revision: number;
}

const [OWNER, WAITING, MAIL_QUEUE] = ['OWNER', 'WAITING#', 'INVITATIONS#queued'];

export const isWaiting = ({ claimedBy, isWithdrawn }: Invitation) => !claimedBy && !isWithdrawn;

export const mayBeMailed = (invitation: Invitation) =>
  isWaiting(invitation) && !!invitation.email && invitation.until > now();

export const needsMail = (invitation: Invitation) =>
  mayBeMailed(invitation) && !invitation.sentAt && !invitation.isQueued;

const partition = (contactKey: string) => `INVITATIONS#${contactKey}`;
const keyOf = (contactKey: string, grantId: string) => ({
  pk: partition(contactKey),
  sk: `GRANT#${grantId}`,
});
const ownerKey = (contactKey: string) => ({ pk: partition(contactKey), sk: OWNER });

/** Hashed, so that the table's keys hold no e-mail address or phone number. */
export const contactKeysOf = ({ email, phone }: Contacts) =>
  [email, phone].flatMap((contact) =>
    contact ? createHash('sha256').update(contact).digest('hex').slice(0, 32) : [],
  );

export const findInvitations = (wanted: { contactKey: string; grantId: string }[]) =>
  getItems<Invitation>(
    wanted.map(({ contactKey, grantId }) => keyOf(contactKey, grantId)),
    CONSISTENT,
  );

/** The invitations to a product that nobody has claimed. */
export const findWaiting = (productId: string, { batch, ...page }: HoldersPage) =>
  queryPage<Invitation>({
    index: 'gsi1',
    pk: holdersOf(productId),
    prefix: WAITING + batchKeyOf(batch),
    ...page,
  });

export const findQueuedInvitations = async (limit: number) =>
  (await queryPage<Invitation>({ index: 'gsi2', pk: MAIL_QUEUE, limit })).items;

/** The account that last verified each contact. */
export const findOwners = async (contactKeys: string[]) =>
  (await getItems<{ userId: string }>(contactKeys.map(ownerKey), CONSISTENT)).map((owner) => owner?.userId);

export async function findUnderContact(contactKey: string) {
  const items = await queryAll<Invitation & { sk: string; userId?: string }>({
    pk: partition(contactKey),
    ...CONSISTENT,
  });
  return {
    ownerId: items.find(({ sk }) => sk === OWNER)?.userId,
    invitations: items.filter(({ sk }) => sk !== OWNER),
  };
}

export const putOwner = (contactKey: string, userId: string, { ifAbsent = false } = {}) =>
  put(
    { ...ownerKey(contactKey), type: 'contactOwner', userId },
    ifAbsent ? { if: missing(), orElse: SKIP } : {},
  );

export const removeOwner = (contactKey: string) => remove(ownerKey(contactKey));

/** `invitation.revision` is the one that was read, or 0. The first copy is the one that is locked, and listed while it waits. */
export function saveInvitation(invitation: Invitation) {
  const { id, productId, contactKeys, claimedBy, createdAt, revision, batch, isQueued } = invitation;
  const stored = {
    ...invitation,
    ...(claimedBy && { name: undefined, email: undefined, phone: undefined, isQueued: undefined }),
  };
  return contactKeys.map((contactKey, copy) => {
    const isListed = copy === 0 && !claimedBy;
    return put(
      {
        ...stored,
        ...keyOf(contactKey, id),
        type: 'invitation',
        revision: revision + 1,
        gsi1pk: isListed ? holdersOf(productId) : undefined,
        gsi1sk: isListed ? `${WAITING}${batchKeyOf(batch)}${sortable(createdAt)}` : undefined,
        gsi2pk: isListed && isQueued ? MAIL_QUEUE : undefined,
        gsi2sk: isListed && isQueued ? sortable(createdAt) : undefined,
      },
      copy === 0 ? retryIfChanged('revision', revision) : {},
    );
  });
}

export const removeInvitation = ({
  id,
  contactKeys,
  revision,
}: Pick<Invitation, 'id' | 'contactKeys'> & { revision?: number }) =>
  contactKeys.map((contactKey, copy) =>
    remove(keyOf(contactKey, id), copy === 0 && revision ? retryIfChanged('revision', revision) : {}),
  );
