import { randomUUID } from 'node:crypto';
import { TOTP } from 'otpauth';
import { changeProfile } from '#functions/accounts/account/index';
import { newSetUpCode } from '#functions/accounts/auth/index';
import { transact } from '#functions/platform/table/index';
import { answersFrom } from '#infra/local/answer-key';
import { protectedVideoOf } from '#shared/content/media/protection';
import { DAY } from '#shared/time';
import { apiClient } from '#test/api';
import { answerKey } from '#test/attempts';
import { APPLICATION, upload } from '#test/careers';
import { freshEmail } from '#test/cloud';
import { hlsFolder, importInto, writeFiles } from '#test/course-files';
import { forumRequest } from '#test/forum';
import { codeSentTo, freshPhone } from '#test/inbox';
import { ADDRESS, deliver, newCoupon, pay } from '#test/payments';
import { ticketFrom } from '#test/providers';
import { smallPicture, times } from './academy';

const COURSES_BEGUN = 3;
const LECTURES_OF_EACH = 8;
const COMMENTERS = 5;

async function browse({ cloud, probe, courses: [id] }) {
  const visit = probe.as(cloud.visitor);
  const plain = `catalog.getCatalog catalog.getLatest discovery.getMaterials faculty.listFaculty notifications.getNews
    certificates.listOffers plans.getFuelPlans plans.getCoinPacks account.listCountries meta.getOpenApi
    site.getSettings site.getManifest site.getPaidContent
    site.getHome tests.listUpcomingTests site.getFaq site.getBooks site.getAbout site.getCareers site.getStatus`;
  for (const name of plain.split(/\s+/)) await visit(name);
  await visit('catalog.getSalesPage', { id });
  const { instructors } = await visit('catalog.getCourse', { id });
  await visit('faculty.getFaculty', { id: instructors[0].id });
  await visit('account.listStates', { code: 'IN' });
  await visit('site.getLegalPage', { page: 'terms' });
  await visit('search.search', { q: 'methods' });
  await visit('search.suggest', { q: 'meth' });
  await visit('auth.releaseContact', { contact: freshEmail() });
  await visit('auth.checkPassword', { email: freshEmail() });
  await visit('auth.permitSms', { phone: freshPhone() });
}

async function setUpAccount({ cloud, call, student }) {
  await call('account.putName', { name: 'Bench Student' });
  await call('account.putAddress', ADDRESS);
  await call('account.getAddress');
  await call('account.putLanguage', { language: 'en' });
  await call('account.putPicture', { jpeg: (await smallPicture('jpeg')).toString('base64') });
  const phone = freshPhone();
  await call('waysIn.sendPhoneCode', { phone });
  await call('waysIn.addPhone', { code: await codeSentTo(cloud, phone) });
  const email = freshEmail();
  await call('waysIn.sendEmailCode', { email });
  await call('waysIn.addEmail', { code: await codeSentTo(cloud, email) });
  const approve = async (action) => {
    await call('waysIn.sendApprovalCode', { action, way: 'Google', via: 'phone' });
    return codeSentTo(cloud, phone);
  };
  const { clientId } = await call('waysIn.approveLink', { provider: 'Google', code: await approve('link') });
  await call('waysIn.linkProvider', { ticket: await ticketFrom(cloud, clientId, 'Google', { email }) });
  await call('waysIn.removeWayIn', { way: 'Google', code: await approve('remove') });
  await call('privacy.sendDeletionCode');
  // As one who came through Google has.
  await cloud.run(() => transact([changeProfile(student.id, { lacksPassword: true })]));
  await call('auth.addPassword', { password: 'a-long-password' });
  await call('auth.getMe');
  await call('forum.signOn', forumRequest());
}

async function buyThings({ cloud, probe, call }) {
  const couponCode = await newCoupon(cloud, { advertised: true });
  await call('coupons.listCoupons', { planId: 'thorium' });
  await call('orders.previewQuote', { planId: 'thorium', couponCode });
  const payFor = async (planId) => {
    const opened = await call('orders.createOrder', { planId });
    return { id: opened.orderId, ...opened, ...(await pay(cloud, opened, { deliver: false })) };
  };

  const fuel = await payFor('thorium');
  await call('orders.confirmPayment', { id: fuel.id, ...fuel.response });
  const coins = await payFor('coins100');
  const form = { method: 'POST', body: new URLSearchParams(coins.response), redirect: 'manual' };
  await probe.measure('orders.returnFromCheckout', () => fetch(coins.callbackUrl, form));
  const { webhooks } = await payFor('coins500');
  const captured = webhooks.find(({ body }) => body.includes('"payment.captured"'));
  await probe.measure('webhooks.receiveRazorpay', () => deliver(cloud, captured));
  const dropped = await call('orders.createOrder', { planId: 'coins100' });
  await call('orders.reportCheckout', { id: dropped.orderId, ending: 'dismissed' });

  await call('orders.getOrder', { id: fuel.id });
  await call('orders.getInvoice', { id: fuel.id });
  for (const name of ['orders.listOrders', 'orders.getLastTransaction', 'fuel.getFuel', 'coins.getHistory'])
    await call(name);
  await call('fuel.setBadge', { badge: 1 });
  return { fuel, coins };
}

async function watch({ call, courses }) {
  for (const courseId of courses.slice(0, COURSES_BEGUN)) {
    for (const id of times(LECTURES_OF_EACH, (place) => `${courseId}_1_${place + 1}`)) {
      await call('learning.openItem', { id });
      await call('learning.completeItem', { id });
    }
    await call('learning.addBookmark', { id: `${courseId}_1_1` });
    await call('learning.addBookmark', { id: `${courseId}_1_2` });
  }
  const id = `${courses[0]}_1_1`;
  for (const seconds of [120, 140]) await call('learning.savePosition', { id, seconds });
  await call('learning.renewAccess', { id });
  for (const name of ['getProgress', 'getContinueWatching', 'listHistory', 'listBookmarks', 'getBookmarked'])
    await call(`learning.${name}`);
  await call('learning.removeBookmark', { id });

  const notes = times(5, () => ({
    lectureId: id,
    id: randomUUID(),
    seconds: 60,
    text: 'Go over this again.',
  }));
  for (const note of notes) await call('notebook.saveNote', note);
  await call('notebook.listLectureNotes', { lectureId: id });
  await call('notebook.listNotes', {});
  await call('notebook.listCourseNotes', { courseId: courses[0] });
  await call('notebook.deleteNote', { lectureId: id, id: notes[0].id });
}

async function publishPaidVideo(cloud) {
  const files = {
    'course.yaml': 'name: Paid video',
    'lectures.csv': 'chapter,title,file,paid\nA,One,one,yes',
  };
  const { courseId } = await importInto(cloud, writeFiles({ ...files, ...hlsFolder('one') }));
  await cloud.functions.idle();
  return `${courseId}_1_1`;
}

async function watchPaidVideo({ call, paidVideoId: id }) {
  // The one that is measured is the second, since only a student's first registers the watermark.
  await call('learning.openItem (paid video)', { id });
  const { url } = await call('learning.openItem (paid video)', { id });
  await call('learning.getVideoKey', protectedVideoOf(url));
  await call('learning.renewAccess (paid video)', { id });
  await call('learning.openDownload', { id });
  await call('learning.checkDownloads', { ids: [id] });
}

async function talk({ cloud, probe, call, courses, round }) {
  const lectureId = `${courses[0]}_1_${round + 1}`;
  const text = 'Why does the second step follow from the first?';
  const { id } = await call('comments.postComment', { lectureId, text });
  const others = [];
  for (let count = 0; count < COMMENTERS; count++) {
    const other = probe.as(await cloud.newUser());
    await other('comments.postComment (a reply)', { lectureId, text, replyTo: id });
    others.push((await other('comments.postComment', { lectureId, text })).id);
  }
  await call('comments.listComments', { lectureId });
  await call('comments.getComment', { lectureId, id });
  await call('comments.listReplies', { lectureId, id });
  await call('comments.reportComment', { lectureId, id: others[0], reason: 'spam' });
  await call('comments.editComment', { lectureId, id, text: 'Second thoughts' });
  await call('search.searchAsStudent', { q: 'methods' });
  await call('grading.listOpenAttempts');
  await call('comments.deleteComment', { lectureId, id });
  await call('notifications.listNotifications');
  await call('notifications.setMuted', { muted: false });
  await call('notifications.clearNotifications');
  await call('support.sendMessage', { id: randomUUID(), text: 'My video stops half way.' });
  await call('support.listMessages');
  return { lectureId, id: others[0] };
}

async function sit({ cloud, call, student }, test, note, share) {
  const { attemptId: id, now } = await call(`grading.startAttempt${note}`, test);
  const key = await answerKey(cloud, student.id, id);
  const changes = Object.entries(answersFrom(key, Math.round(share * key.length))).map(
    ([questionId, answer]) => ({ questionId, answer, review: false, at: now }),
  );
  // The one that is measured is the last, of one answer to a paper that is nearly full.
  for (const some of [changes.slice(1), changes.slice(0, 1)])
    await call(`grading.saveAnswers${note}`, { id, changes: some });
  if (test.certificationId) await call('grading.reportInterruption', { id, interruptionId: 'first' });
  await call(`grading.getAttempt${note}`, { id });
  await call(`grading.submitAttempt${note}`, { id });
  return call(`grading.getResult${note}`, { id });
}

async function takeTests(journey) {
  const { cloud, probe, call, courses } = journey;
  const [courseId] = courses;
  let quiz;
  for (const each of courses.slice(0, COURSES_BEGUN).toReversed()) {
    await call('grading.getQuiz', { id: `${each}_1_q` });
    quiz = await sit(journey, { quizId: `${each}_1_q`, level: 1 }, '', 0.6);
  }
  await call('grading.getLeaderboards', { id: `${courseId}_1_q` });
  await call('certificates.getCertification', { courseId });
  const { certificationId } = await call('certificates.buy', { courseId });
  const { certificate } = await sit(
    journey,
    { certificationId, name: 'Bench Student' },
    ' (certification)',
    1,
  );
  await call('certificates.listMine');
  await probe.as(cloud.visitor)('certificates.verify', { publicId: certificate.publicId });
  await call('recommendations.recommend');
  return { attemptId: quiz.attemptId, publicId: certificate.publicId };
}

async function revise({ cloud, probe, student, courses }) {
  cloud.clock.advance(2 * DAY);
  const { tokens } = await cloud.cognito.tokens.logIn(student.id);
  const call = probe.as(apiClient(cloud.url, tokens.AccessToken));
  await call('auth.startSession');
  await call('revision.getStanding');
  await call('revision.getMastery', { courseId: courses[0] });
  const { cards } = await call('revision.getDueCards');
  for (const { id, turn } of cards.slice(0, 2)) await call('revision.reviewCard', { id, turn, answer: null });
  await call('privacy.exportData');
  await call('learning.clearHistory');
  await call('auth.endSession');
}

async function doRareThings({ cloud, probe }) {
  const call = probe.as(await cloud.newUser());
  const { id, resume, lecture } = await call('careers.startApplication', APPLICATION);
  for (const form of [resume, lecture]) await upload(form, 'hello');
  await call('careers.submitApplication', { id });
  await call('privacy.requestDeletion', { reason: 'noLongerNeeded' });

  const clerk = await cloud.people.ensure({ email: freshEmail(), roles: ['finance'] });
  const asClerk = probe.as(
    apiClient(cloud.url, (await cloud.cognito.tokens.logIn(clerk)).tokens.AccessToken),
  );
  await asClerk('auth.startSession');
  const { code: setUpCode, write } = await cloud.run(() => newSetUpCode(clerk));
  await cloud.run(() => transact([write]));
  const { secret } = (await asClerk('auth.openAuthenticator', { setUpCode })).setUp;
  await asClerk('auth.confirmWithCode', {
    code: new TOTP({ secret }).generate({ timestamp: cloud.clock.now() }),
  });
}

/** Every operation that is not for staff, twice over with two students, so that the second finds every function warm. */
export async function callAsStudents(academy) {
  let made;
  const paidVideoId = await publishPaidVideo(academy.cloud);
  for (const round of [0, 1]) {
    const student = await academy.cloud.newUser();
    const journey = { ...academy, round, paidVideoId, student, call: academy.probe.as(student) };
    await browse(journey);
    await doRareThings(journey);
    await setUpAccount(journey);
    const orders = await buyThings(journey);
    await watch(journey);
    await watchPaidVideo(journey);
    made = { userId: student.id, ...orders, comment: await talk(journey), ...(await takeTests(journey)) };
    await revise(journey);
  }
  return made;
}
