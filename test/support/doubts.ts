import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { succeeded } from './studio';

export const DOUBTS = '/api/staff/doubts';

export const photoOf = async (background, width = 30) =>
  (
    await sharp({ create: { width, height: 20, channels: 3, background } })
      .jpeg()
      .toBuffer()
  ).toString('base64');

export async function nameTeachers(admin, courseId, ...teachers) {
  const { courses } = succeeded(await admin.get(`${DOUBTS}/teachers`));
  const { revision } = courses.find(({ id }) => id === courseId);
  const teacherIds = teachers.map(({ id }) => id);
  succeeded(await admin.put(`${DOUBTS}/teachers/${courseId}`, { teacherIds, revision }));
}

export const tryAsking = (student, place, text = 'Why?', more = {}) =>
  student.post('/api/doubts/mine', { draftId: randomUUID(), place, text, ...more });

/** Returns the doubt, with its paths for its student and for staff. */
export async function ask(student, ...request) {
  const { id } = succeeded(await tryAsking(student, ...request));
  return {
    id,
    userId: student.id,
    own: `/api/doubts/mine/${id}`,
    path: `${DOUBTS}/students/${student.id}/${id}`,
  };
}

export const tryAnswering = (teacher, { path }, text = 'Because.', more = {}) =>
  teacher.post(`${path}/messages`, { draftId: randomUUID(), text, readUpTo: 1, ...more });

export const tryPublishing = (teacher, { path }, question = 'Why?', more = {}) =>
  teacher.put(`${path}/publication`, { question, answer: 'Because.', ...more });

export async function answerAndPublish(teacher, doubt, question) {
  succeeded(await tryAnswering(teacher, doubt));
  succeeded(await tryPublishing(teacher, doubt, question));
  return doubt;
}
