import { afterAll, beforeAll, expect, it } from 'vitest';
import { ROLES } from '#shared/accounts/roles';
import { stored } from '#test/payments';
import { newAcademy } from './academy';
import { cursorsAt } from './cursors';
import { doubtInputs } from './doubt-inputs';
import { goodInputs } from './good-inputs';
import { practiceInputs } from './practice-inputs';
import { faultIn, OPERATIONS, requestFor, send } from './requests';
import { sample } from './sampling';
import { studentInputs } from './student-inputs';

const CURSORS_OF_EACH = 6;

const FOR_STUDENTS = OPERATIONS.filter(
  ({ access, schema }) => !ROLES.includes(access) && Object.keys(schema.properties).length > 0,
);

/** The owner is told of a reply, and their comment counts its replies and reports. */
const MEANT_FOR_OTHERS = new Set(['comments.postComment', 'comments.reportComment']);

let academy, cloud, stranger, owner;
beforeAll(async () => {
  academy = await newAcademy(['stranger', 'marker4owner']);
  [stranger, owner] = academy.students;
  cloud = academy.cloud;
});
afterAll(() => cloud.stop());

async function ownersItems() {
  await cloud.functions.idle();
  const isOwners = (item) => item.type !== 'task' && JSON.stringify(item).includes(owner.id);
  return (await stored(cloud)).filter(isOwners);
}

/** The owner's private words and ids in a reply, except those that the request itself held. */
function secretsIn({ text }, input) {
  const { order, attemptId, openAttemptId, noteId, applicationId } = owner.own;
  const secrets = [
    owner.secret,
    owner.id,
    order.id,
    order.paymentId,
    attemptId,
    openAttemptId,
    noteId,
    applicationId,
  ];
  return secrets.filter((secret) => text.includes(secret) && !JSON.stringify(input).includes(secret));
}

async function faultsOf(operation, input) {
  const reply = await send(cloud, stranger, operation.method, requestFor(operation, input));
  const faults = [faultIn(reply) ?? [], secretsIn(reply, input).map((secret) => `showed ${secret}`)];
  return { reply, faults: faults.flat().map((fault) => `${operation.title} ${fault}`) };
}

it('shows the owner their own secrets, so they are there to be found', async () => {
  const reply = await send(cloud, owner, 'GET', { path: '/api/privacy/export' });
  expect(secretsIn(reply, {})).toEqual(expect.arrayContaining([owner.secret, owner.own.order.id]));
});

it("reveals and changes nothing for a student who names another's things", async () => {
  const written = {
    ...studentInputs(academy, owner),
    ...(await practiceInputs(academy, owner)),
    ...(await doubtInputs(academy, owner)),
  };
  const calls = [];
  for (const operation of FOR_STUDENTS.filter(({ name }) => name !== 'requestDeletion'))
    for (const form of goodInputs(operation, academy, owner, written))
      calls.push([operation, (await form()).input]);

  const [faults, answered] = [[], []];
  async function callAll(chosen) {
    for (const [operation, input] of calls.filter(([{ title }]) => chosen(title))) {
      const result = await faultsOf(operation, input);
      faults.push(...result.faults);
      if (result.reply.status < 300) answered.push(operation.path);
    }
  }
  await callAll((title) => MEANT_FOR_OTHERS.has(title));
  const before = await ownersItems();
  await callAll((title) => !MEANT_FOR_OTHERS.has(title));

  expect(faults).toEqual([]);
  expect(answered.filter((path) => /(attempts|orders|applications)\/\{id/.test(path))).toEqual([]);
  expect(answered.filter((path) => path.includes('/sets/{id}/'))).toEqual([]);
  expect(await ownersItems()).toEqual(before);
});

it("reveals nothing to a student who uses another's cursors", async () => {
  const cursors = cursorsAt(await ownersItems());
  const written = studentInputs(academy, owner);
  const faults = [];
  for (const operation of FOR_STUDENTS.filter(({ schema }) => schema.properties.cursor)) {
    const { input } = await goodInputs(operation, academy, owner, written)[0]();
    for (const cursor of sample(operation.title, cursors, CURSORS_OF_EACH))
      faults.push(...(await faultsOf(operation, { ...input, cursor })).faults);
  }
  expect(faults).toEqual([]);
});
