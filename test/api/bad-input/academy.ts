import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { ensureVideoKey } from '#functions/content/catalog/index';
import { DAY, istDay } from '#shared/time';
import { giveCoins, importTestCourse, sit } from '#test/attempts';
import { apply, upload } from '#test/careers';
import { newCloud } from '#test/cloud';
import { FORUM, setForumSecret } from '#test/forum';
import { buy, newBuyer, newCoupon, stored } from '#test/payments';
import { newAuthor, succeeded } from '#test/studio';

export const read = async (caller, path) => succeeded(await caller.get(`/api${path}`));

export const post = async (caller, path, body) => succeeded(await caller.post(`/api${path}`, body));

async function newApplication(student, subjects) {
  const { id, resume } = succeeded(
    await apply(student, { subjects, lecture: undefined, lectureLink: 'https://example.com/' }),
  );
  await upload(resume, 'My CV');
  return id;
}

/** A student with one of everything. Whatever only they and staff may read holds `secret`. */
async function newStudent(cloud, course, secret) {
  const student = await newBuyer(
    cloud,
    { address: `12 ${secret} Road` },
    { email: `${secret}@example.com`, name: 'A Student' },
  );
  const lectureId = `${course.id}_1_1`;
  const noteId = randomUUID();
  await giveCoins(cloud, student.id, 100_000);
  const order = await buy(cloud, student, 'uranium');
  const { attemptId } = await sit(cloud, student, { quizId: course.quizId }, 2);
  const certification = await post(student, '/certifications', { courseId: course.id });
  const { certificate } = await sit(cloud, student, { ...certification, name: 'Asha Rao' }, 7);
  const comment = await post(student, `/comments/${lectureId}`, { text: 'A question' });
  await post(student, '/support/messages', { id: randomUUID(), text: secret });
  succeeded(await student.put(`/api/notebook/lectures/${lectureId}/${noteId}`, { seconds: 1, text: secret }));
  succeeded(await student.put(`/api/learning/bookmarks/${lectureId}`));
  await post(student, `/learning/items/${lectureId}/open`);
  await cloud.run(() => ensureVideoKey({ id: lectureId, version: 'v1' }));
  succeeded(await student.put(`/api/learning/items/${lectureId}/position`, { seconds: 5 }));
  const own = {
    order,
    attemptId,
    certificationId: (await post(student, '/certifications', { courseId: course.id })).certificationId,
    publicId: certificate.publicId,
    commentId: comment.id,
    noteId,
  };
  return { ...student, secret, own };
}

/** A cloud with a course, staff, and a student for each secret. */
export async function newAcademy(secrets) {
  const cloud = await newCloud({ config: { forum: { url: FORUM } } });
  // Early in a month, so that all of this happens within one.
  while (!istDay(cloud.clock.now()).endsWith('-03')) cloud.clock.advance(DAY);
  await setForumSecret(cloud);
  const course = await importTestCourse(cloud);
  const students = [];
  for (const secret of secrets) students.push(await newStudent(cloud, course, secret));

  // Wrong answers come due as cards, and payments are settled.
  await cloud.functions.idle();
  cloud.clock.advance(5 * DAY);
  await cloud.settle();
  for (const student of students) {
    Object.assign(student, await cloud.newUser({ email: student.email }));
    student.own.applicationId = await newApplication(student, student.secret);
    [student.own.card] = (await read(student, '/revision/cards')).cards;
    student.own.openAttemptId = (await post(student, '/attempts', { quizId: course.paidQuizId })).attemptId;
  }

  const jpeg = sharp({ create: { width: 40, height: 40, channels: 3, background: 'red' } }).jpeg();
  return {
    cloud,
    course,
    students,
    admin: await cloud.newUser({ roles: ['admin'] }),
    author: await newAuthor(cloud),
    couponCode: await newCoupon(cloud, { usesPerStudent: 100 }),
    today: istDay(cloud.clock.now()),
    jpeg: (await jpeg.toBuffer()).toString('base64'),
  };
}

export async function failedTasks(cloud) {
  await cloud.settle();
  const tasks = await stored(cloud, 'task');
  return tasks.filter((task) => task.lastError).map(({ kind, lastError }) => `${kind}: ${lastError}`);
}
