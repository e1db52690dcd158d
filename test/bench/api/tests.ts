import { randomUUID } from 'node:crypto';
import { arrangementOf } from '#shared/content/authoring/arrangement';
import { MINUTE } from '#shared/time';
import { advanceTo, importTest, newCandidate, paperTable } from '#test/tests';

/** Calls each operation on tests once, for a paper of 65 questions and one candidate. */
export async function setAndRunTest({ cloud, probe, call: callAsStaff }) {
  const closes = new Date(cloud.clock.now() + MINUTE).toISOString();
  const { testId: id, courseId, closesAt } = await importTest(cloud, { closes }, paperTable(65));
  const candidate = await newCandidate(cloud, id);
  await candidate.submit(40);

  const noticeId = randomUUID();
  await callAsStaff('testsStaff.postNotice', { id, noticeId, text: 'Read question 4 again.' });
  await callAsStaff('testsStaff.removeNotice', { id, noticeId });
  await callAsStaff('testsStaff.extendWindow', { id, closesAt: closesAt + MINUTE });
  await advanceTo(cloud, closesAt + 4 * MINUTE);
  for (const name of ['getProgress', 'listResults', 'exportResults', 'previewTest'])
    await callAsStaff(`testsStaff.${name}`, { id });

  const call = probe.as(await cloud.newUser({ email: candidate.email }));
  await call('tests.listTests', { courseId });
  await call('tests.getTest', { id });
  await call('tests.getEntry', { id });
  await call('tests.setPreferences', { id, showName: true });
  await call('tests.getSeries', { courseId });

  const was = arrangementOf((await callAsStaff('studioBanks.listQuestions test', { bankId: id })).items);
  await callAsStaff('studioTests.arrangePaper', { id, was, sections: was.toReversed() });
  await callAsStaff('studioTests.checkTest', { id });
  await callAsStaff('studio.checkCourse', { id: courseId });
}
