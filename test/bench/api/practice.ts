import { randomUUID } from 'node:crypto';
import { openSubject, optionsReading } from '#test/practice';

/** Draws ten unseen questions. `call` is a student's. */
export const drawPracticeSet = (call, request, label = 'practice.startSet') =>
  call(label, { id: randomUUID(), selection: 'unseen', count: 10, ...request });

/** Calls each operation of practice and of reports once. */
export async function practiseAndReport({ cloud, probe, call: callAsStaff }) {
  const author = await cloud.newUser({ roles: ['author'] });
  const { subject } = await openSubject(cloud, author, { count: 20, access: 'closed' });
  await callAsStaff('practiceStaff.setAccess', { subject, access: 'free' });
  await callAsStaff('practiceStaff.listSubjects');

  const call = probe.as(await cloud.newUser());
  await call('practice.listSubjects');
  // A function's first call loads the library, which `library` times.
  await (await cloud.newUser()).post('/api/practice/matches', { subject });
  await call('practice.countMatches', { subject });
  const { id, questions } = await drawPracticeSet(call, { subject });
  const questionId = questions[0].id;
  await call('practice.checkAnswer', { id, questionId, answer: optionsReading(questions[0], 'wrong') });
  await call('practice.setBookmark', { questionId, bookmarked: true });
  await call('practice.getSet', { id });
  await call('practice.getOverview');

  const timed = await drawPracticeSet(call, { subject, count: 1, minutes: 10 }, 'practice.startSet timed');
  const [asked] = timed.questions;
  const changes = [{ questionId: asked.id, answer: optionsReading(asked, 'right'), at: timed.now }];
  await call('practice.saveAnswers', { id: timed.id, changes });
  await call('practice.finishSet', { id: timed.id });

  await call('reports.reportMistake', { questionId, reason: 'key', text: 'The key should be A.' });
  const { items } = await callAsStaff('reportsStaff.listReports');
  await callAsStaff('reportsStaff.closeReports', { ...items[0], outcome: 'right' });
}
