import { randomUUID } from 'node:crypto';
import { photoOf } from '#test/doubts';
import { importQuiz } from '#test/library';

/** Calls each operation of doubts once. */
export async function askAndAnswer({ cloud, probe, call: callAsAdmin }) {
  const { courseId } = await importQuiz(cloud, 'question,answer\nHow many bits has a nibble?,4');
  const [student, teacher] = [await cloud.newUser(), await cloud.newUser({ roles: ['teacher'] })];
  const [call, callAsTeacher] = [probe.as(student), probe.as(teacher)];
  const place = { itemId: `${courseId}_1_1`, seconds: 65 };
  const message = (text) => ({ draftId: randomUUID(), text });
  await callAsAdmin('doubtsStaff.getRouting');
  await callAsAdmin('doubtsStaff.setTeachers', { courseId, teacherIds: [teacher.id], revision: 0 });

  await call('doubts.getOffer');
  const text = 'Why are the remainders read from last to first?';
  const { id } = await call('doubts.ask', { ...message(text), place, photos: [await photoOf('white')] });
  const doubt = { userId: student.id, id };
  await callAsAdmin('doubtsStaff.getWaits');
  for (const name of ['listCourses', 'listDoubts']) await callAsTeacher(`doubtsStaff.${name}`);
  await callAsTeacher('doubtsStaff.listOfStudent', { userId: student.id });
  for (const name of ['getDoubt', 'getContext']) await callAsTeacher(`doubtsStaff.${name}`, doubt);
  await callAsTeacher('doubtsStaff.setClaim', { ...doubt, claimed: true });

  const reply = { id: randomUUID(), text: 'The first remainder is the ones place.' };
  await callAsTeacher('doubtsStaff.saveReply', reply);
  await callAsTeacher('doubtsStaff.listSavedReplies');
  await callAsTeacher('doubtsStaff.deleteSavedReply', { id: reply.id });
  await callAsTeacher('doubtsStaff.answer', { ...doubt, ...message(reply.text), readUpTo: 1 });
  await callAsTeacher('doubtsStaff.publish', { ...doubt, question: text, answer: reply.text });
  await callAsTeacher('doubtsStaff.listPublished', { courseId });

  await call('doubts.listMine');
  await call('doubts.getMine', { id });
  await call('doubts.listAnswers', { itemId: place.itemId });
  await call('doubts.findSimilar', { place, text });
  await call('doubts.openPhotos', { courseId, id });
  await call('doubts.followUp', { id, ...message('Thank you') });
  await callAsTeacher('doubtsStaff.close', { ...doubt, readUpTo: 3 });
  await call('doubts.markSolved', { id });
  await callAsTeacher('doubtsStaff.unpublish', { courseId, id });
  await call('doubts.deleteMine', { id });

  const { body } = await student.post(`/api/comments/${place.itemId}`, { text });
  await callAsTeacher('doubtsStaff.convertComment', { lectureId: place.itemId, commentId: body.id });
}
