import { putBatchLabel } from '#functions/accounts/people/index';
import { loadHoldings, saveEntitlement, toEntitlement } from '#functions/commerce/entitlements/index';
import { markCompleted } from '#functions/learning/items/index';
import { Runtime } from '#functions/platform/runtime';
import { transact } from '#functions/platform/table/index';
import { findBatch, findMembers, markPresent, putBatch, saveMember } from '#functions/teaching/batches/index';
import { findClass, putClass } from '#functions/teaching/classes/store';
import { syncStudent } from '#functions/teaching/roster/index';
import { DAY, HOUR, IST_OFFSET, istDayNumber, MINUTE } from '#shared/time';
import type { Cloud } from '../types';
import { clientOf } from './client';
import { classmate, DEMO_MEMBER } from './people';

const idOf = (number: number) => `00000000-0000-4000-8000-00000000ba0${number}`;

export const DEMO_BATCH_ID = idOf(0);

const [NAME, LINK] = ['GATE Evening', 'https://meet.example.com/gate-evening'];
const TEACHER = { email: 'teacher@example.com' };

/** Each with how many days ago it was held. */
const HELD = Object.entries({ 'Number systems': 12, "Two's complement": 9, 'Logic gates': 2 });

/** Which of those each member joined, what they have completed, and the days of access that they have left. */
const MEMBERS = [
  { person: { email: DEMO_MEMBER }, joined: [0, 1, 2], done: ['1_1', '1_2', '1_n'], daysLeft: 90 },
  { person: classmate('Ananya'), joined: [0, 1, 2], done: ['1_1', '1_2', '1_n', '2_1'], daysLeft: 90 },
  { person: classmate('Imran'), joined: [0, 2], done: ['1_1'], daysLeft: 9 },
  { person: classmate('Lakshmi'), joined: [0, 1], done: ['1_1', '1_2'], daysLeft: 90 },
  { person: classmate('Farhan'), joined: [0], done: [], daysLeft: 90 },
];

/** The batch began three weeks ago, so its past is written as of then. */
async function addPast({ operator, people }: Cloud, day: (days: number) => number) {
  const teacherIds = [await people.ensure(TEACHER)];
  const userIds = await Promise.all(MEMBERS.map(({ person }) => people.ensure(person)));
  const heldAt = (place: number) => day(-(HELD[place]?.[1] ?? 0)) + 18 * HOUR;
  await new Runtime({ ...operator.options, clock: () => day(-21) }).run(async () => {
    if (await findClass(DEMO_BATCH_ID, '1')) return;
    const opensAt = (days: number) => ({ opensAt: day(days) + 6 * HOUR });
    const batch = {
      id: DEMO_BATCH_ID,
      name: NAME,
      formerNames: [],
      courseIds: ['ec01', 'ot02'],
      productIds: [],
      teacherIds,
      startsAt: day(-21),
      endsAt: day(90),
      dates: {
        ec01_2: opensAt(-9),
        ec01_3: opensAt(-1),
        ec01_4: opensAt(6),
        ot02_1_t2: { dueAt: day(3) + 21 * HOUR },
      },
      createdAt: day(-21),
      revision: 1,
      version: (await findBatch(DEMO_BATCH_ID))?.version ?? 0,
    };
    await transact([putBatch(batch), putBatchLabel({ productId: 'ec01', batch: NAME })]);
    for (const [at, { joined, done, daysLeft }] of MEMBERS.entries()) {
      const userId = userIds[at] ?? '';
      const product = { productId: 'ec01', productName: 'Digital Electronics', courseIds: ['ec01'] };
      const grant = {
        ...product,
        id: 'import-ec01',
        source: 'import',
        until: day(daysLeft),
        batch: NAME,
      } as const;
      // Written with the entitlement, since a sync in the background would date their joining today.
      const facts = { name: '', joinedAt: day(-21), endsAt: grant.until, testedUntil: 0 };
      const [member] = await findMembers(DEMO_BATCH_ID, [userId]);
      await transact([
        ...(await saveEntitlement(await loadHoldings(userId), await toEntitlement(userId, grant))),
        ...saveMember({ groupId: DEMO_BATCH_ID, userId }, facts, member),
      ]);
      await syncStudent(userId);
      for (const id of done) await transact([markCompleted(userId, `ec01_${id}`)]);
      for (const place of joined)
        await transact(markPresent(userId, DEMO_BATCH_ID, String(place + 1), heldAt(place)));
    }
    const series = { batchId: DEMO_BATCH_ID, seriesId: idOf(1), minutes: 60, link: LINK, revision: 0 };
    await transact(
      HELD.map(([title], at) => putClass({ ...series, id: String(at + 1), title, startsAt: heldAt(at) })),
    );
  });
}

export async function addDemoBatch(cloud: Cloud) {
  const now = cloud.clock.now();
  const day = (days: number) => (istDayNumber(now) + days) * DAY - IST_OFFSET;
  await addPast(cloud, day);
  const call = await clientOf(cloud, TEACHER);
  const schedule = (fields: object) =>
    call('POST', `/api/staff/batches/${DEMO_BATCH_ID}/classes`, { link: LINK, ...fields });
  // Running now, so that there is a class to join.
  await schedule({
    seriesId: idOf(2),
    title: 'Open doubt room',
    startsAt: now - (now % (30 * MINUTE)),
    minutes: 360,
  });
  await schedule({
    seriesId: idOf(3),
    title: 'Karnaugh maps and flip-flops',
    startsAt: day(1) + 18 * HOUR,
    minutes: 90,
    weekdays: [1, 3, 5],
    until: day(29),
  });
  await call('PUT', `/api/staff/announcements/${idOf(4)}`, {
    audience: { kind: 'roster', groupId: DEMO_BATCH_ID },
    title: 'Karnaugh maps are open',
    text: 'Watch the lecture before the next class, and bring the problems that you could not solve.',
  });
}
