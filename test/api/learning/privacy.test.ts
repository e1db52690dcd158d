import { randomUUID } from 'node:crypto';
import { expect, it, onTestFinished } from 'vitest';
import { queryAll } from '#functions/platform/table/index';
import { DAY } from '#shared/time';
import { importTestCourse, sit } from '#test/attempts';
import { newCloud } from '#test/cloud';

it('exports the deck, the streak and the notes, and erases them with the account', async () => {
  const cloud = await newCloud();
  onTestFinished(() => cloud.stop());
  const [course, user] = [await importTestCourse(cloud), await cloud.newUser()];
  const lectureId = `${course.id}_1_1`;
  await sit(cloud, user, { quizId: course.quizId }, 4);
  await user.put(`/api/notebook/lectures/${lectureId}/${randomUUID()}`, { seconds: 5, text: 'Mine' });

  const { records } = (await user.get('/api/privacy/export')).body;
  expect(records.lectureNote).toEqual([{ lectureId, seconds: 5, text: 'Mine' }]);
  expect(Object.values(records.deck[0].questions).filter(({ card }) => card)).toHaveLength(2);
  expect(records.streak[0].runs).toHaveLength(1);

  await user.post('/api/privacy/deletion', { reason: 'noLongerNeeded' });
  await cloud.functions.idle();
  cloud.clock.advance(31 * DAY);
  await cloud.settle();
  expect(await cloud.run(() => queryAll({ pk: `USER#${user.id}` }))).toMatchObject([{ type: 'deletion' }]);
});
