import { parseId, TEST_ID } from '#shared/content/catalog/ids';
import { MAX_BATCH_DATES } from '#shared/teaching/batches/rules';
import { batchesStaffApi } from '#shared/teaching/batches/staff-api';
import { longIstDate } from '#shared/time';
import { type Course, findPublishedCourses, nameIn, testOf } from '../../../content/catalog';
import { audit } from '../../../platform/audit';
import { InvalidInput } from '../../../platform/errors';
import { quoted } from '../../../platform/file-problems';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import { opensAtFor } from '../openings';
import { getTaughtBatch } from '../scope';
import { type Batch, putBatch } from '../store';

export const getDates = handle(batchesStaffApi.getDates, async ({ user, input }) => {
  const batch = await getTaughtBatch(user, input.id);
  const dated = ({ id, name }: { id: string; name: string }) => ({ id, name, ...batch.dates[id] });
  return {
    courses: (await findPublishedCourses(batch.courseIds)).map((course) => ({
      ...course,
      chapters: course.chapters.map((chapter) => ({
        ...dated(chapter),
        isFree: chapter.items.some(({ paid }) => !paid),
        tests: chapter.items.flatMap((item) => {
          const window = testOf(item)?.settings;
          return window ? { ...dated(item), window } : [];
        }),
      })),
    })),
  };
});

/** A test that fell due before it opened would count as missed by everyone. */
function checkDueDates(batch: Batch, courses: Course[], changedIds: Set<string>) {
  for (const chapter of courses.flatMap(({ chapters }) => chapters))
    for (const item of chapter.items.filter(({ id }) => changedIds.has(id) || changedIds.has(chapter.id))) {
      const opensAt = Math.max(
        opensAtFor(batch, chapter.id, item.id) ?? 0,
        testOf(item)?.settings.opensAt ?? 0,
      );
      if ((batch.dates[item.id]?.dueAt ?? Infinity) <= opensAt)
        throw new InvalidInput(`${quoted(item.name)} must be due after it opens on ${longIstDate(opensAt)}.`);
    }
}

export const setDates = handle(batchesStaffApi.setDates, async ({ user, input }) => {
  const batch = await getTaughtBatch(user, input.id);
  const courses = await findPublishedCourses(batch.courseIds);
  const dates = new Map(Object.entries(batch.dates));
  for (const { id, opensAt, dueAt } of input.dates) {
    dates.delete(id);
    if (!opensAt && !dueAt) continue;
    const course = courses.find((each) => each.id === parseId(id).courseId);
    const name = course && nameIn(course, id);
    if (!name) throw new InvalidInput(`dates: ${id} is not in this batch's courses`);
    if (dueAt && !TEST_ID.test(id)) throw new InvalidInput('dueAt: Only a test can be due');
    if (opensAt && opensAt >= batch.endsAt)
      throw new InvalidInput(
        `opensAt: ${quoted(name)} would open after the batch ends on ${longIstDate(batch.endsAt - 1)}`,
      );
    dates.set(id, { opensAt, dueAt });
  }
  const changed = { ...batch, dates: Object.fromEntries(dates) };
  checkDueDates(changed, courses, new Set(input.dates.map(({ id }) => id)));
  if (dates.size > MAX_BATCH_DATES) throw new InvalidInput(`A batch can have ${MAX_BATCH_DATES} dates.`);
  const movesDue = input.dates.some(({ id, dueAt }) => dueAt !== batch.dates[id]?.dueAt);
  await transact([
    putBatch(changed),
    // The roster is ordered by when each student's tests fell due.
    ...(movesDue ? [enqueue('syncBatch', { batchId: batch.id })] : []),
    audit({ actor: user.id, action: 'batch.setDates', subject: batch.name }),
  ]);
  return {};
});
