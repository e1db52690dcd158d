import { analyseAnswers } from '#shared/assessment/grading/item-analysis';
import { banksOf, findCourse, listCourseCards } from '../../../content/catalog';
import { transact } from '../../../platform/table';
import { onTask } from '../../../platform/tasks/run';
import { enqueue } from '../../../platform/tasks/store';
import { contentFingerprint, saveSuspectKeys } from '../../library';
import { measureAssessment } from './measure';

async function flagKeysOf(bankId: string) {
  const measured = await measureAssessment(bankId);
  if (!measured?.attemptCount) return;
  const { published, answers } = measured;
  const suspects = published.filter(
    ({ id }) => analyseAnswers(answers.get(id) ?? []).likelyKey !== undefined,
  );
  await transact([
    saveSuspectKeys(bankId, Object.fromEntries(suspects.map((each) => [each.id, contentFingerprint(each)]))),
  ]);
}

/** Stores which keys look wrong, for the library's filter. Each run does the course after `after`, and enqueues the next. */
export const flagSuspectKeys = onTask('flagSuspectKeys', async ({ payload: { after = '' } }) => {
  const next = (await listCourseCards()).find(({ id }) => id > after);
  if (!next) return;
  for (const bankId of banksOf(await findCourse(next.id)).keys()) await flagKeysOf(bankId);
  await transact([enqueue('flagSuspectKeys', { after: next.id })]);
});
