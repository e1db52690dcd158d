import pMap from 'p-map';
import { FOR_LIFE } from '#shared/commerce/entitlements/access';
import { pluralize } from '#shared/pluralize';
import { rosterApi } from '#shared/teaching/roster/api';
import { grantFields, listGivable, putBatchLabel, readEmail, readPhone } from '../../accounts/people';
import {
  type Admission,
  claimForOwners,
  contactKeysOf,
  type Entitlement,
  findOwners,
  type Grant,
  grantIdOf,
  listEntitlements,
  loadHoldings,
  planAdmissions,
  planImports,
  saveEntitlement,
} from '../../commerce/entitlements';
import { audit } from '../../platform/audit';
import { InvalidInput } from '../../platform/errors';
import { quoted, Unreadable } from '../../platform/file-problems';
import { handle } from '../../platform/http/handle';
import { handleWithFileErrors } from '../../platform/http/handle-file-errors';
import { retryOnStaleRead, transact, type Write } from '../../platform/table';
import { admissionsTo, type Batch, getTaughtBatch, listBatches } from '../batches';
import { syncStudent } from './sync';

function readContact(text: string) {
  if (text.includes('@')) return { email: readEmail(text) };
  const phone = /\d/.test(text) && readPhone(text, '');
  if (!phone) throw new Unreadable(`${quoted(text)} is neither an e-mail address nor a mobile number.`);
  return { phone };
}

const changeEntitlement = (
  userId: string,
  id: string,
  change: (held: Entitlement) => Partial<Entitlement>,
  extraWrites: Write[] = [],
) =>
  retryOnStaleRead(async () => {
    const holdings = await loadHoldings(userId);
    const held = holdings.entitlements.find((each) => each.id === id);
    if (held)
      await transact([...(await saveEntitlement(holdings, { ...held, ...change(held) })), ...extraWrites]);
  });

async function admit(admission: Admission, plan: typeof planAdmissions) {
  const planned = await retryOnStaleRead(async () => {
    const all = await plan([admission]);
    for (const { writes } of all) if (writes.length > 0) await transact(writes);
    return all;
  });
  await claimForOwners(planned.map(({ invitation }) => invitation));
}

/** Undoes a removal, which admitting the same contact again does not. */
async function readmit(userId: string, batch: Batch, grantId: string) {
  for (const { id, leftBatchIds, withdrawn } of await listEntitlements(userId))
    if (leftBatchIds?.includes(batch.id) || (id === grantId && withdrawn))
      await changeEntitlement(userId, id, (held) => ({
        leftBatchIds: held.leftBatchIds?.filter((each) => each !== batch.id),
        ...(id === grantId && { withdrawn: undefined }),
      }));
}

async function findProductGrant(batch: Batch, productId: string, now: number): Promise<Grant> {
  const product = (await listGivable()).find(({ id }) => id === productId);
  if (!product) throw new InvalidInput('productId: There is no such product');
  if (batch.endsAt <= now) throw new InvalidInput('productId: This batch has ended');
  const id = grantIdOf('gift', `${batch.id}-${productId}`);
  return { ...grantFields(product), id, source: 'gift', until: batch.endsAt, batch: batch.name };
}

export const addMembers = handleWithFileErrors(rosterApi.addMembers, async ({ user, input, now }) => {
  const batch = await getTaughtBatch(user, input.id);
  const contacts = [
    ...new Map(input.contacts.map(readContact).map((each) => [JSON.stringify(each), each])).values(),
  ];
  const product = input.productId ? await findProductGrant(batch, input.productId, now) : undefined;
  const place: Grant = {
    id: grantIdOf('gift', batch.id),
    source: 'gift',
    productId: '',
    productName: '',
    courseIds: [],
    until: FOR_LIFE,
    batch: batch.name,
  };
  const { productId } = product ?? place;
  await transact([
    putBatchLabel({ productId, batch: batch.name }),
    audit({
      actor: user.id,
      action: 'batch.addMembers',
      subject: batch.name,
      reason: `${pluralize(contacts.length, 'student')}${product ? `, with ${product.productName}` : ''}`,
    }),
  ]);
  async function add(contact: (typeof contacts)[number]) {
    await admit({ ...contact, grant: product ?? place }, product ? planImports : planAdmissions);
    const [userId] = await findOwners(contactKeysOf(contact));
    if (!userId) return false;
    await readmit(userId, batch, (product ?? place).id);
    await syncStudent(userId);
    return true;
  }
  const joined = (await pMap(contacts, add, { concurrency: 10 })).filter(Boolean).length;
  return { joined, waiting: contacts.length - joined };
});

export const removeMember = handle(rosterApi.removeMember, async ({ user, input: { id, userId } }) => {
  const [batch, batches, held] = await Promise.all([
    getTaughtBatch(user, id),
    listBatches(),
    listEntitlements(userId),
  ]);
  const entry = audit({ actor: user.id, action: 'batch.removeMember', subject: userId, reason: batch.name });
  for (const each of admissionsTo(batch, held, batches))
    await changeEntitlement(
      userId,
      each.id,
      ({ leftBatchIds = [] }) => ({ leftBatchIds: [...leftBatchIds, id] }),
      [entry],
    );
  await syncStudent(userId);
  return {};
});
