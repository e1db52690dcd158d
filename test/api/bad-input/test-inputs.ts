import { randomUUID } from 'node:crypto';
import { arrangementOf } from '#shared/content/authoring/arrangement';
import { HOUR, MINUTE } from '#shared/time';
import { advanceTo, importTest, newCandidate } from '#test/tests';
import { read } from './academy';

/** Good inputs of the operations on tests, by title. It moves the clock a few minutes. */
export async function testInputs({ cloud, author, admin }) {
  const inMinutes = (minutes) => new Date(cloud.clock.now() + minutes * MINUTE).toISOString();
  const ranked = await importTest(cloud, { closes: inMinutes(2) });
  await (await newCandidate(cloud, ranked.testId)).submit(3);
  await advanceTo(cloud, ranked.closesAt + 3 * MINUTE);
  const coming = await importTest(cloud, { opens: inMinutes(600), closes: inMinutes(900) });
  const [ofRanked, ofComing] = [{ id: ranked.testId }, { id: coming.testId }];

  return {
    'tests.listTests': { courseId: ranked.courseId },
    'tests.getTest': ofRanked,
    'tests.getEntry': ofRanked,
    'tests.setPreferences': { ...ofComing, remind: true, showName: true },
    'tests.getSeries': { courseId: ranked.courseId },
    'testsStaff.previewTest': ofComing,
    'testsStaff.getProgress': ofRanked,
    'testsStaff.extendWindow': async () => ({
      ...ofComing,
      closesAt: (await read(author, `/staff/tests/${coming.testId}`)).closesAt + HOUR,
    }),
    'testsStaff.postNotice': async () => {
      for (const { id } of (await read(author, `/staff/tests/${coming.testId}`)).notices)
        await admin.send('DELETE', `/api/staff/tests/${coming.testId}/notices/${id}`);
      return { ...ofComing, noticeId: randomUUID() };
    },
    'testsStaff.removeNotice': ofComing,
    'testsStaff.listResults': ofRanked,
    'testsStaff.exportResults': ofRanked,
    'studio.checkCourse': { id: coming.courseId },
    'studioTests.checkTest': ofRanked,
    'studioTests.arrangePaper': async () => {
      const was = arrangementOf((await read(author, `/staff/studio/banks/${coming.testId}`)).items);
      return {
        ...ofComing,
        was,
        sections: was.toReversed().map((section) => ({ ...section, formerName: section.name })),
      };
    },
  };
}
