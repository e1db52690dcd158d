import pMap from 'p-map';
import { createProfile } from '#functions/accounts/account/index';
import { transact } from '#functions/platform/table/index';
import { markPresent, saveMember } from '#functions/teaching/batches/index';
import { chunk } from '#shared/chunk';
import { ROSTER_FILTERS } from '#shared/teaching/roster/rules';
import { DAY, MINUTE } from '#shared/time';
import { again, classFields, newBatch } from '#test/batches';
import { sellCourse } from '#test/products';
import { advanceTo, importTest, windowFrom } from '#test/tests';
import { newAcademy, times } from './api/academy';
import { newProbe } from './api/probe';
import { printTable, printTarget } from './report';

const SIZES = [200, 20_000];
const QUERIES = {
  'by name': {},
  search: { q: 'student 000' },
  ...Object.fromEntries(ROSTER_FILTERS.map((filter) => [filter, { filter }])),
};

/** Written straight to the store. Each filter finds every other student, so that its first page is full at both sizes. */
async function addMembers(cloud, groupId, size, test) {
  const now = cloud.clock.now();
  async function add(numbers) {
    const writes = numbers.flatMap((number) => {
      const serial = String(number).padStart(5, '0');
      const [userId, name, isBehind] = [
        `${size}-${serial}`.padStart(36, '0'),
        `Student ${serial} (fictional)`,
        number % 2 === 1,
      ];
      const facts = {
        name,
        joinedAt: now - 30 * DAY,
        endsAt: now + (isBehind ? 5 : 100) * DAY,
        testedUntil: isBehind ? now - 30 * DAY : test.closesAt,
      };
      const [member, order] = saveMember({ groupId, userId }, facts, undefined, now - 10 * DAY);
      return {
        profile: createProfile({ id: userId, name, createdAt: now }),
        member,
        order,
        userId,
        isBehind,
      };
    });
    await transact(writes.flatMap(({ profile, member, order }) => [profile, member, order]));
    await transact(
      writes.flatMap(({ userId, isBehind }) => (isBehind ? [] : markPresent(userId, groupId, '1', now)[0])),
    );
  }
  await cloud.run(() => pMap(chunk(times(size, Number), 25), add, { concurrency: 4 }));
}

export default async function benchRoster() {
  const cloud = await newAcademy();
  try {
    const [courseId, test] = [await sellCourse(cloud), await importTest(cloud, windowFrom(cloud))];
    const batches = [];
    for (const size of SIZES) {
      const batch = await newBatch(cloud, courseId, { courseIds: [courseId, test.courseId] });
      await batch.teacher.post(`${batch.path}/classes`, classFields(cloud));
      batches.push({ ...batch, size });
    }
    await advanceTo(cloud, test.closesAt + MINUTE);
    for (const { id, size } of batches) await addMembers(cloud, id, size, test);

    const probe = newProbe(cloud);
    const rows = [];
    for (const [name, query] of Object.entries(QUERIES))
      for (const { id, size, teacher } of batches) {
        const page = await probe.as(await again(cloud, teacher))('roster.listRoster', {
          groupId: id,
          ...query,
        });
        const { trips, reads } = probe.measured.get('roster.listRoster');
        rows.push({
          page: name,
          students: size,
          rows: page.items.length,
          'round trips': trips,
          'read units': reads,
        });
      }
    printTable(rows);
    const costOf = ({ students: _students, ...cost }) => JSON.stringify(cost);
    const differing = chunk(rows, 2).filter(([few, many]) => costOf(few) !== costOf(many) || few.rows === 0);
    printTarget(
      `a page costs the same for ${SIZES.join(' and ')} students`,
      differing.length === 0,
      differing.map(([{ page }]) => page).join(', ') || `all ${rows.length / 2}`,
    );
  } finally {
    await cloud.stop();
  }
}
