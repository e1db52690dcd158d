import { randomUUID } from 'node:crypto';
import { changeProfile } from '#functions/accounts/account/index';
import { transact } from '#functions/platform/table/index';
import { currentCodeOf } from '#infra/local/authenticator-codes';
import { answerKey, giveCoins } from '#test/attempts';
import { freshEmail } from '#test/cloud';
import { publishSample } from '#test/courses';
import { forumRequest } from '#test/forum';
import { codeSentTo, freshPhone } from '#test/inbox';
import { ADDRESS, order, pay } from '#test/payments';
import { ticketFrom } from '#test/providers';
import { post } from './academy';

const GSTIN = { gstin: '27AAPFU0939F1ZV', legalName: 'A Firm' };

/** Good inputs of what a student may call, by the operation's title. They name this student's own things. */
export function studentInputs({ cloud, course, admin, couponCode, jpeg }, student) {
  const { own } = student;
  const lectureId = `${course.id}_1_1`;
  const lecture = { id: lectureId };
  const comment = { id: own.commentId };
  const purchase = { planId: 'coins500', couponCode, ...GSTIN };
  const newcomer = async () => ({ caller: await cloud.newUser() });

  async function answering() {
    const { attemptId: id } = await post(student, '/attempts', { quizId: course.quizId, level: 2 });
    const numeric = (await answerKey(cloud, student.id, id)).find(({ kind }) => kind === 'numeric');
    const change = { questionId: numeric.id, answer: 1, review: false, at: cloud.clock.now() };
    return { id, changes: [change], answers: { [numeric.id]: 1 } };
  }

  async function paying() {
    const opened = await order(student, 'coins500');
    return { id: opened.orderId, ...(await pay(cloud, opened, { deliver: false })).response };
  }

  async function candidate() {
    const { caller } = await newcomer();
    await giveCoins(cloud, caller.id, 100);
    return { caller, ...(await post(caller, '/certifications', { courseId: course.id })), name: 'Asha Rao' };
  }

  async function interrupted() {
    const { caller, ...test } = await candidate();
    return { caller, id: (await post(caller, '/attempts', test)).attemptId, interruptionId: randomUUID() };
  }

  async function sentCode(kind, contact) {
    const { caller } = await newcomer();
    await post(caller, `/me/${kind}/code`, { [kind]: contact });
    return { caller, code: await codeSentTo(cloud, contact) };
  }

  async function linking() {
    const { caller } = await newcomer();
    await post(caller, '/me/ways-in/code', { action: 'link', way: 'Google' });
    return { caller, provider: 'Google', code: await codeSentTo(cloud, caller.email) };
  }

  async function ticketed() {
    const { caller, ...approval } = await linking();
    const { clientId } = await post(caller, '/me/providers/approval', approval);
    return { caller, ticket: await ticketFrom(cloud, clientId, 'Google', { email: freshEmail() }) };
  }

  async function withoutPassword() {
    const { caller } = await newcomer();
    await cloud.run(() => transact([changeProfile(caller.id, { lacksPassword: true })]));
    return { caller, password: 'a long password' };
  }

  return {
    'account.putAddress': ADDRESS,
    'account.putName': { name: 'Asha Rao' },
    'account.putPicture': { jpeg },
    'auth.releaseContact': () => ({ contact: freshEmail() }),
    'auth.permitSms': () => ({ phone: freshPhone() }),
    'auth.checkPassword': () => ({ email: freshEmail() }),
    'waysIn.sendPhoneCode': async () => ({ phone: freshPhone(), ...(await newcomer()) }),
    'waysIn.addPhone': () => sentCode('phone', freshPhone()),
    'waysIn.sendEmailCode': async () => ({ email: freshEmail(), ...(await newcomer()) }),
    'waysIn.addEmail': () => sentCode('email', freshEmail()),
    'waysIn.sendApprovalCode': async () => ({ action: 'link', way: 'Google', ...(await newcomer()) }),
    'waysIn.approveLink': linking,
    'waysIn.linkProvider': ticketed,
    'waysIn.removeWayIn': async () => {
      const { caller, ticket } = await ticketed();
      await post(caller, '/me/providers', { ticket });
      await cloud.functions.idle();
      await post(caller, '/me/ways-in/code', { action: 'remove', way: 'Google' });
      return { caller, way: 'Google', code: await codeSentTo(cloud, caller.email) };
    },
    'auth.addPassword': withoutPassword,
    'auth.openAuthenticator': async () => {
      const caller = await cloud.newUser();
      const roles = { roles: ['author'], reason: 'New' };
      return { caller, ...(await admin.put(`/api/staff/people/${caller.id}/roles`, roles)).body };
    },
    'auth.confirmWithCode': async () => {
      const caller = await cloud.newUser({ roles: ['finance'] });
      return { caller, code: await cloud.run(() => currentCodeOf(caller.id)) };
    },
    'auth.endSession': newcomer,
    'careers.startApplication': {
      resume: { name: 'cv.pdf', size: 5 },
      lecture: { name: 'sample.mp4', size: 5, seconds: 60 },
    },
    'careers.submitApplication': { id: own.applicationId },
    'catalog.getCourse': { id: course.id },
    'catalog.getSalesPage': { id: course.id },
    'comments.getComment': comment,
    'comments.listReplies': comment,
    'comments.postComment': { replyTo: own.commentId },
    'comments.editComment': () => post(student, `/comments/${lectureId}`, { text: 'To change' }),
    'comments.deleteComment': () => post(student, `/comments/${lectureId}`, { text: 'To go' }),
    'comments.reportComment': async () => ({ ...comment, ...(await newcomer()) }),
    'forum.signOn': forumRequest(),
    'grading.getQuiz': { id: course.quizId },
    'grading.getLeaderboards': { id: course.quizId },
    'grading.startAttempt': [{ quizId: course.quizId, level: 1 }, candidate],
    'grading.getAttempt': { id: own.openAttemptId },
    'grading.saveAnswers': answering,
    'grading.reportInterruption': interrupted,
    'grading.submitAttempt': answering,
    'grading.getResult': { id: own.attemptId },
    'learning.openItem': lecture,
    'learning.renewAccess': lecture,
    'learning.openDownload': async () => ({ id: `${(await publishSample(cloud)).id}_1_1` }),
    'learning.checkDownloads': { ids: [lecture.id] },
    'learning.getVideoKey': { ...lecture, version: 'v1' },
    'learning.savePosition': lecture,
    'learning.completeItem': lecture,
    'learning.addBookmark': lecture,
    'learning.removeBookmark': lecture,
    'notebook.saveNote': { id: own.noteId },
    'notebook.deleteNote': { id: own.noteId },
    'orders.previewQuote': purchase,
    'orders.createOrder': purchase,
    'orders.confirmPayment': paying,
    'orders.reportCheckout': async () => ({ id: (await order(student, 'coins500')).orderId }),
    'orders.returnFromCheckout': { id: own.order.id },
    'orders.getOrder': { id: own.order.id },
    'orders.getInvoice': { id: own.order.id },
    'privacy.requestDeletion': async () => ({ reason: 'other', feedback: 'No time', ...(await newcomer()) }),
    'revision.reviewCard': { id: own.card.id, turn: own.card.turn, answer: null },
    'search.search': { q: 'one' },
    'search.searchAsStudent': { q: 'one' },
    'support.sendMessage': { text: 'Hello', jpeg },
  };
}
