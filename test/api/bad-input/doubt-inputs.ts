import { randomUUID } from 'node:crypto';
import { answerAndPublish, ask, DOUBTS, nameTeachers } from '#test/doubts';
import { succeeded } from '#test/studio';

/** Good inputs of doubts, by title. Each doubt is `student`'s. */
export async function doubtInputs({ cloud, course, admin, jpeg }, student) {
  const place = { itemId: `${course.id}_1_1`, seconds: 5 };
  const teacher = await cloud.newUser({ roles: ['teacher'] });
  await nameTeachers(admin, course.id, teacher);
  const asked = () => ask(student, place, student.secret);
  const published = async () => answerAndPublish(admin, await ask(student, place));
  const message = () => ({ draftId: randomUUID(), text: 'Why $x$?', photos: [jpeg] });
  const [waiting, answered] = [await asked(), await published()];

  return {
    'doubts.ask': () => ({ ...message(), place, quote: { text: 'One?' } }),
    'doubts.getMine': waiting,
    'doubts.followUp': async () => ({ ...(await asked()), ...message() }),
    'doubts.markSolved': asked,
    'doubts.deleteMine': asked,
    'doubts.listAnswers': place,
    'doubts.findSimilar': { place, text: 'Why?' },
    'doubts.openPhotos': answered,
    'doubtsStaff.getDoubt': waiting,
    'doubtsStaff.getContext': waiting,
    'doubtsStaff.setClaim': { ...waiting, claimed: true },
    'doubtsStaff.answer': async () => ({ ...(await asked()), ...message(), readUpTo: 1 }),
    'doubtsStaff.close': async () => ({ ...(await asked()), readUpTo: 1 }),
    'doubtsStaff.publish': { ...answered, photos: [] },
    'doubtsStaff.unpublish': published,
    'doubtsStaff.convertComment': async () => ({
      commentId: succeeded(await student.post(`/api/comments/${place.itemId}`, { text: 'Why?' })).id,
    }),
    'doubtsStaff.setTeachers': async () => ({
      revision: succeeded(await admin.get(`${DOUBTS}/teachers`)).courses.find(({ id }) => id === course.id)
        .revision,
      teacherIds: [teacher.id, admin.id],
    }),
  };
}
