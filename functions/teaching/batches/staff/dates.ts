import { parseId } from '#shared/content/catalog/ids';
import { MAX_BATCH_DATES } from '#shared/teaching/batches/rules';
import { batchesStaffApi } from '#shared/teaching/batches/staff-api';
import { findCachedCourses, nameIn, testOf } from '../../../content/catalog';
import { audit } from '../../../platform/audit';
import { InvalidInput } from '../../../platform/errors';
import { quoted } from '../../../platform/file-problems';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import { getTaughtBatch } from '../scope';
import { type Batch, putBatch } from '../store';

const findCoursesOf = async ({ courseIds }: Batch) =>
  (await findCachedCourses(courseIds)).filter((course) => !!course);

export const getDates = handle(batchesStaffApi.getDates, async ({ user, input }) => {
  const batch = await getTaughtBatch(user, input.id);
  const dated = ({ id, name }: { id: string; name: string }) => ({ id, name, ...batch.dates[id] });
  return {
    courses: (await findCoursesOf(batch)).map((course) => ({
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

export const setDates = handle(batchesStaffApi.setDates, async ({ user, input }) => {
  const batch = await getTaughtBatch(user, input.id);
  const courses = await findCoursesOf(batch);
  const dates = new Map(Object.entries(batch.dates));
  for (const { id, opensAt, dueAt } of input.dates) {
    dates.delete(id);
    if (!opensAt && !dueAt) continue;
    const course = courses.find((each) => each.id === parseId(id).courseId);
    const name = course && nameIn(course, id);
    if (!name) throw new InvalidInput(`dates: ${id} is not in this batch's courses`);
    if (dueAt && !id.includes('_t')) throw new InvalidInput('dueAt: Only a test can be due');
    if (dueAt && dueAt <= (opensAt ?? 0))
      throw new InvalidInput(`dueAt: ${quoted(name)} must be due after it opens`);
    dates.set(id, { opensAt, dueAt });
  }
  if (dates.size > MAX_BATCH_DATES) throw new InvalidInput(`A batch can have ${MAX_BATCH_DATES} dates.`);
  const movesDue = input.dates.some(({ id, dueAt }) => dueAt !== batch.dates[id]?.dueAt);
  await transact([
    putBatch({ ...batch, dates: Object.fromEntries(dates) }),
    // The roster is ordered by when each student's tests fell due.
    ...(movesDue ? [enqueue('syncBatch', { batchId: batch.id })] : []),
    audit({ actor: user.id, action: 'batch.setDates', subject: batch.name }),
  ]);
  return {};
});
