import { hasRole } from '#shared/accounts/roles';
import type { BatchFields } from '#shared/teaching/batches/fields';
import { MAX_BATCHES } from '#shared/teaching/batches/rules';
import { batchesStaffApi } from '#shared/teaching/batches/staff-api';
import { findProfiles } from '../../accounts/account';
import { listBatchLabels, listCoursesAndBundles } from '../../accounts/people';
import { findCachedCatalog } from '../../content/catalog';
import { audit } from '../../platform/audit';
import { findAccessOf, listStaffIds } from '../../platform/caller';
import { InvalidInput } from '../../platform/errors';
import { quoted } from '../../platform/file-problems';
import { handle } from '../../platform/http/handle';
import { EditedMeanwhile } from '../../platform/revisions';
import { CONSISTENT, stableJson, transact } from '../../platform/table';
import { enqueue } from '../../platform/tasks/store';
import {
  type Batch,
  countMembers,
  findBatch,
  isNamed,
  listBatches as listAll,
  listTaughtBatches,
  putBatch,
  removeBatch,
} from '../batches';

const MAX_FORMER_NAMES = 20;

export const listBatches = handle(batchesStaffApi.listBatches, async ({ user }) => {
  const [batches, { cards }] = await Promise.all([listTaughtBatches(user), findCachedCatalog()]);
  const [teachers, counts] = await Promise.all([
    findProfiles(batches.flatMap(({ teacherIds }) => teacherIds)),
    Promise.all(batches.map(({ id }) => countMembers(id))),
  ]);
  const described = batches.map((batch, at) => ({
    ...batch,
    courses: batch.courseIds.flatMap((id) => cards.find((card) => card.id === id) ?? []),
    teachers: batch.teacherIds.flatMap((id) => teachers.find((each) => each?.id === id) ?? []),
    memberCount: counts[at] ?? 0,
  }));
  return { batches: described.toSorted((a, b) => b.startsAt - a.startsAt) };
});

async function filterTeachers(userIds: string[]) {
  const accessOf = await findAccessOf(userIds, CONSISTENT);
  return userIds.filter((id) => hasRole(accessOf(id).roles, 'teacher'));
}

export const getChoices = handle(batchesStaffApi.getChoices, async () => {
  const [{ cards }, teacherIds, products, labels, batches] = await Promise.all([
    findCachedCatalog(),
    listStaffIds().then(filterTeachers),
    listCoursesAndBundles(),
    listBatchLabels(),
    listAll(),
  ]);
  const names = labels
    .map(({ batch }) => batch)
    .filter((name) => name && !batches.some((each) => isNamed(each, name)));
  return {
    courses: cards,
    teachers: (await findProfiles(teacherIds)).filter((profile) => !!profile),
    products,
    importedNames: [...new Set(names)],
  };
});

/** Only what is added is checked, so a course that has been withdrawn does not block other changes. */
async function checkFields(fields: BatchFields, before: Batch | undefined, others: Batch[]) {
  const added = (name: 'courseIds' | 'teacherIds' | 'productIds') =>
    fields[name].filter((id) => !before?.[name].includes(id));
  const [{ cards }, teacherIds, products] = await Promise.all([
    findCachedCatalog(),
    filterTeachers(added('teacherIds')),
    listCoursesAndBundles(),
  ]);
  const namesake = others.find((other) => isNamed(other, fields.name));
  const problem = [
    !before &&
      others.length >= MAX_BATCHES &&
      `There can be ${MAX_BATCHES} batches. Delete one that has ended.`,
    namesake && `name: Sheets use this name for the batch ${quoted(namesake.name)}. Choose another.`,
    fields.endsAt <= fields.startsAt && 'endsAt: The batch must end after it starts',
    (fields.buyersUntil ?? fields.endsAt) <= (fields.buyersFrom ?? 0) && 'buyersFrom: Give an earlier day',
    added('courseIds').some((id) => !cards.some((card) => card.id === id)) &&
      'courseIds: Choose published courses',
    teacherIds.length < added('teacherIds').length &&
      'teacherIds: Give each the teacher role first, under People',
    added('productIds').some((id) => !products.some((each) => each.id === id)) &&
      'productIds: There is no such product',
  ].find(Boolean);
  if (problem) throw new InvalidInput(problem);
}

export const saveBatch = handle(batchesStaffApi.saveBatch, async ({ user, input, now }) => {
  const { id, revision, buyersFrom, buyersUntil, startsAt, endsAt } = input;
  const fields: BatchFields = {
    name: input.name.replace(/\s+/g, ' '),
    courseIds: [...new Set(input.courseIds)],
    teacherIds: [...new Set(input.teacherIds)],
    productIds: [...new Set(input.productIds)],
    startsAt,
    endsAt,
    buyersFrom,
    buyersUntil,
  };
  const batches = await listAll();
  const before = batches.find((each) => each.id === id);
  // The same save again, after its reply was lost.
  if (before && stableJson({ ...before, ...fields }) === stableJson(before)) return {};
  if ((before?.revision ?? 0) !== revision) throw new EditedMeanwhile();
  await checkFields(
    fields,
    before,
    batches.filter((each) => each !== before),
  );
  const formerNames = before
    ? [...new Set([...before.formerNames, before.name])].filter((each) => each !== fields.name)
    : [];
  if (formerNames.length > MAX_FORMER_NAMES)
    throw new InvalidInput(`name: A batch can be renamed ${MAX_FORMER_NAMES} times`);
  const batch = {
    id,
    dates: {},
    createdAt: now,
    version: 0,
    ...before,
    ...fields,
    formerNames,
    revision: revision + 1,
  };
  await transact([
    putBatch(batch),
    enqueue('syncBatch', { batchId: id }),
    audit({ actor: user.id, action: 'batch.save', subject: fields.name }),
  ]);
  return {};
});

export const deleteBatch = handle(batchesStaffApi.deleteBatch, async ({ user, input }) => {
  const batch = await findBatch(input.id);
  if (batch)
    await transact([
      removeBatch(batch),
      enqueue('syncBatch', { batchId: batch.id }),
      audit({ actor: user.id, action: 'batch.delete', subject: batch.name }),
    ]);
  return {};
});
