import { afterAll, beforeAll, expect, it } from 'vitest';
import { forgetRates } from '#test/rates';
import { failedTasks, newAcademy } from './academy';
import { accessInputs } from './access-inputs';
import { announcementInputs } from './announcement-inputs';
import { batchInputs } from './batch-inputs';
import { forgedCursors } from './cursors';
import { doubtInputs } from './doubt-inputs';
import { goodInputs } from './good-inputs';
import { libraryInputs } from './library-inputs';
import { practiceInputs } from './practice-inputs';
import { faultIn, OPERATIONS, requestFor, send, spoiledRequests } from './requests';
import { sample } from './sampling';
import { sellingInputs } from './selling-inputs';
import { staffInputs } from './staff-inputs';
import { studentInputs } from './student-inputs';
import { studioInputs } from './studio-inputs';
import { testInputs } from './test-inputs';

// Generated from the contract: an operation is covered here as soon as it is declared.

/** For each operation: so many that the contract rejects, so many that it accepts, and so many cursors. */
const INPUTS_OF_EACH = 1;
const READS_AT_THE_END = 20;
const EXHAUSTIVE_TIMEOUT = 600_000;

/** What the good input gets, where the seeded academy has nothing for it to succeed on. */
const REFUSED_ANYWAY = {
  'finance.closeMonth': 'cannot_close',
  'financePayments.decideTestPurchases': 'not_possible',
  'financePayments.keepPayment': 'not_possible',
  'financePayments.undoReversal': 'not_found',
  'financePayments.withdrawGrant': 'not_possible',
  'webhooks.receiveRazorpay': 'invalid_signature',
};

let academy, written;
beforeAll(async () => {
  academy = await newAcademy(['student']);
  const [student] = academy.students;
  written = {
    ...studentInputs(academy, student),
    ...accessInputs(academy),
    ...(await announcementInputs(academy, student)),
    ...(await staffInputs(academy, student)),
    ...(await studioInputs(academy)),
    ...(await doubtInputs(academy, student)),
    ...(await libraryInputs(academy)),
    ...(await practiceInputs(academy, student)),
    ...(await sellingInputs(academy)),
    ...(await testInputs(academy)),
    ...(await batchInputs(academy, student)),
  };
});
afterAll(() => academy.cloud.stop());

const formsOf = (operation) => goodInputs(operation, academy, academy.students[0], written);

const call = ({ method }, caller, request) => send(academy.cloud, caller, method, request);

const prepared = (form) => form().catch(() => forgetRates(academy.cloud).then(form));

async function faultsOf(operation, form, topic) {
  let good, requests;
  async function prepare() {
    good = await prepared(form);
    requests = spoiledRequests(operation, good.input);
  }
  await prepare();
  const names = [...requests.keys()];
  const reachesRule = (name) => !name.startsWith('the body') && !requests.get(name)().mustName;
  const chosen = [
    ...sample(topic, names, INPUTS_OF_EACH, (name) => !reachesRule(name)),
    ...sample(topic, names, INPUTS_OF_EACH, reachesRule),
  ];

  const faults = [];
  for (const name of chosen) {
    const request = requests.get(name)();
    const reply = await call(operation, good.caller, request);
    const fault = faultIn(reply, request);
    if (fault) faults.push(`${name} ${fault}`);
    if (operation.method !== 'GET' && (reply.status < 400 || reply.error?.code === 'wrong_code'))
      await prepare();
  }

  // Last, so that it also puts back whatever later operations count on, such as the plans.
  const { error } = await call(operation, good.caller, requestFor(operation, good.input));
  if (error?.code !== REFUSED_ANYWAY[operation.title]) faults.push(`its good input gave ${error?.message}`);
  return faults;
}

it.each(OPERATIONS)(
  '$title answers bad input with a clear refusal, or takes it',
  async (operation) => {
    const faults = [];
    const forms = formsOf(operation);
    for (const place of sample(operation.title, [...forms.keys()], INPUTS_OF_EACH))
      faults.push(...(await faultsOf(operation, forms[place], `${operation.title} ${place}`)));
    expect(faults).toEqual([]);
  },
  EXHAUSTIVE_TIMEOUT,
);

it.each(OPERATIONS.filter(({ schema }) => schema.properties.cursor))(
  '$title stands forged cursors',
  async (operation) => {
    const good = await prepared(formsOf(operation)[0]);
    const faults = [];
    for (const cursor of sample(
      operation.title,
      await forgedCursors(academy.cloud, operation, good),
      INPUTS_OF_EACH,
    )) {
      const reply = await call(operation, good.caller, requestFor(operation, { ...good.input, cursor }));
      const fault = faultIn(reply, { mustName: reply.error && 'cursor' });
      if (fault) faults.push(`${Buffer.from(cursor, 'base64url').toString().slice(0, 100)} ${fault}`);
    }
    expect(faults).toEqual([]);
  },
);

it('has failed no task with all that it took', async () => {
  expect(await failedTasks(academy.cloud)).toEqual([]);
});

it('can still show all that it took', async () => {
  const failed = [];
  const isRead = (place) => OPERATIONS[place].method === 'GET';
  for (const place of sample('reads', [...OPERATIONS.keys()], READS_AT_THE_END, isRead)) {
    const operation = OPERATIONS[place];
    const { caller, input } = await prepared(formsOf(operation)[0]);
    const { status } = await call(operation, caller, requestFor(operation, input));
    if (status >= 500) failed.push(operation.title);
  }
  expect(failed).toEqual([]);
});
