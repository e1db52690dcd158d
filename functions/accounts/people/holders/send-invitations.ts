import { describeEnd } from '#shared/commerce/products/validity';
import type { SavedBrand } from '#shared/discovery/site/saved-brand';
import { DEFAULT_WORDS, planTitle } from '#shared/discovery/site/words';
import {
  contactKeysOf,
  findInvitations,
  findQueuedInvitations,
  findUnderContact,
  type Invitation,
  mayBeMailed,
  saveInvitation,
} from '../../../commerce/entitlements';
import { findSavedBrand } from '../../../platform/brand';
import { isRefusedMail, type MailContent, sendMail } from '../../../platform/mail';
import type { MailQueue } from '../../../platform/mail-pacing';
import { log, now, setting } from '../../../platform/runtime';
import { retryOnStaleRead, transact } from '../../../platform/table';

function letterFor(
  email: string,
  invitations: Invitation[],
  { name: brand, words }: Pick<SavedBrand, 'name' | 'words'>,
): MailContent {
  const name = invitations.find((each) => each.name)?.name;
  const held = invitations
    .filter(({ productId }) => productId)
    .map(
      ({ productName, isFuel, until }) =>
        `${isFuel ? planTitle(productName, words) : productName} is yours ${describeEnd(until)}.`,
    );
  return {
    subject: `You are invited to ${brand}`,
    paragraphs: [
      name ? `Hello ${name},` : 'Hello,',
      `You have been added as a student of ${brand}.`,
      ...held,
      `To begin, sign up with this e-mail address, ${email}. There is nothing to pay.`,
    ],
    link: { label: 'Sign up or log in', path: '/login' },
  };
}

/** Marks before sending, so that a task which runs twice mails nobody twice. One letter covers all that waits for the address. */
async function takeFromQueue({ id, email, contactKeys }: Invitation) {
  const [contactKey = ''] = email ? contactKeysOf({ email }) : contactKeys;
  const { invitations } = await findUnderContact(contactKey);
  if (!invitations.some((each) => each.id === id && each.isQueued)) return [];
  const queued = invitations.filter(({ isQueued }) => isQueued).slice(0, 30);
  await transact(
    queued.flatMap((each) =>
      saveInvitation({ ...each, isQueued: undefined, sentAt: mayBeMailed(each) ? now() : each.sentAt }),
    ),
  );
  return queued.filter(mayBeMailed);
}

async function markUnsent(invitations: Invitation[], isQueued?: true) {
  const wanted = invitations.map(({ id, contactKeys: [contactKey = ''] }) => ({ contactKey, grantId: id }));
  const writes = (await findInvitations(wanted)).flatMap((each) =>
    each ? saveInvitation({ ...each, isQueued, sentAt: undefined }) : [],
  );
  if (writes.length > 0) await transact(writes);
}

/** Returns whether SES was called. */
async function invite(queued: Invitation) {
  const brand = (await findSavedBrand()) ?? { name: setting('BRAND_NAME'), words: DEFAULT_WORDS };
  const invitations = await retryOnStaleRead(() => takeFromQueue(queued));
  const to = invitations[0]?.email;
  if (!to) return false;
  try {
    await sendMail({ to, ...letterFor(to, invitations, brand) });
  } catch (error) {
    // An address that SES will never take must not hold up the queue.
    await retryOnStaleRead(() => markUnsent(invitations, isRefusedMail(error) ? undefined : true));
    if (!isRefusedMail(error)) throw error;
    log().warn('SES refused an invitation', { error });
  }
  return true;
}

export const queuedInvitations: MailQueue = async (limit) => {
  const byAddress = new Map((await findQueuedInvitations(limit)).map((each) => [each.email ?? each, each]));
  return Array.from(byAddress.values(), (queued) => ({ send: () => invite(queued) }));
};
