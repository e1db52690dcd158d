import { randomUUID } from 'node:crypto';
import { transact } from '#functions/platform/table/index';
import { enqueue, findTask, markTaskFailed } from '#functions/platform/tasks/store';
import { DAY } from '#shared/time';
import { freshEmail } from '#test/cloud';
import { freshPhone } from '#test/inbox';
import { smallPicture } from './academy';

const reason = 'For the benchmark';

async function runAcademy({ cloud, call, courses: [courseId] }) {
  await call('overview.countNow');
  await call('overview.getChecklist');
  await call('overview.getFigures');
  await call('overview.listSlowed');
  await call('academyExport.getExport');
  await call('overview.getDepartures', { courseId });

  const id = randomUUID();
  await cloud.run(async () => {
    await transact([enqueue('surveyStudents', {}, { id, at: cloud.clock.now() + DAY })]);
    await transact([markTaskFailed(await findTask(id), reason)]);
  });
  await call('dashboard.listFailedTasks');
  await call('dashboard.retryTask', { id });

  await call('selling.putPlans', await call('selling.getPlans'));
  const coupon = { percent: 10, description: reason, expiresAt: cloud.clock.now() + DAY, usesPerStudent: 1 };
  await call('selling.putCoupon', { ...coupon, code: 'BENCH', revision: 0 });
  await call('selling.listCoupons');
  await call('selling.extendEveryone', { giftId: randomUUID(), days: 1, reason });
}

async function editSite({ cloud, call }) {
  const read = async (path) => (await cloud.visitor.get(`/api/public/${path}`)).body;
  const { home, menu } = await call('siteStaff.getContent');
  await call('siteStaff.previewHome', home);
  await call('siteStaff.putHome', home);
  await call('siteStaff.putMenu', menu);
  await call('siteStaff.getNavigation');
  await call('siteStaff.putPage', { id: 'fees', title: 'Fees', text: reason, revision: 0 });
  await call('siteStaff.listPages');
  await call('site.getPage', { slug: 'fees' });
  await call('siteStaff.removePage', { id: 'fees' });
  for (const name of ['Books', 'About', 'Careers', 'Status'])
    await call(`siteStaff.put${name}`, { ...(await read(`site/${name.toLowerCase()}`)), revision: 0 });
  await call('siteStaff.putSearch', { synonyms: ['OS, operating system'], revision: 0 });
  await call('siteStaff.putFaq', { ...(await read('faq')), revision: 0 });
  await call('siteStaff.putLegalPage', {
    page: 'terms',
    sections: [{ heading: 'Use', text: reason }],
    revision: 0,
  });
  await call('siteStaff.addPicture', { jpeg: (await smallPicture('jpeg')).toString('base64') });
  const { brand, switches } = await call('brand.getBrand');
  await call('brand.putBrand', brand);
  await call('brand.putSwitches', switches);
  await call('brand.addPicture', { kind: 'logo', data: (await smallPicture('png')).toString('base64') });
  await call('facultyStaff.listProfiles');
  await call('facultyStaff.saveProfile', { name: 'Guest', priority: 1 });
  await call('facultyStaff.removeProfile', { id: 'guest' });
}

async function lookAfterPeople({ call, courses, userId, comment, attemptId, publicId }) {
  await call('people.findPeople');
  for (const name of ['people.getPerson', 'ordersStaff.getPurchases', 'gradingStaff.listAttempts'])
    await call(name, { userId });
  await call('supportStaff.listThreads');
  await call('supportStaff.getThread', { userId });
  await call('supportStaff.listThreadMessages', { userId });
  await call('supportStaff.sendReply', { userId, id: randomUUID(), text: 'Please try a lower quality.' });
  await call('supportStaff.setThreadStatus', { userId, status: 'closed', readUpTo: 2 });
  await call('commentsStaff.listReported');
  await call('commentsStaff.moderate', { ...comment, verdict: 'remove' });
  await call('careersStaff.listApplications');
  await call('privacyStaff.listDeletions');

  const bankId = `${courses[0]}_1_q`;
  await call('gradingStaff.getStatistics', { bankId });
  await call('gradingStaff.previewRegrade', { bankId });
  await call('gradingStaff.startRegrade', { bankId });
  await call('gradingStaff.voidAttempt', { userId, attemptId, reason });
  await call('people.correctLockedName', { userId, name: 'Bench Student', reason });
  await call('people.correctName', { publicId, name: 'Bench Scholar', reason });
  await call('certificatesStaff.setStatus', { publicId, status: 'revoked', reason });
  const changes = {
    giveFuel: { giftId: randomUUID(), plan: 'thorium', days: 7 },
    giveCoins: { giftId: randomUUID(), coins: 10 },
    changeEmail: { email: freshEmail() },
    changePhone: { phone: freshPhone() },
    setRoles: { roles: ['support'] },
    resetAuthenticator: {},
    setSuspended: { suspended: true },
  };
  for (const [name, change] of Object.entries(changes))
    await call(`people.${name}`, { userId, reason, ...change });
  await call('dashboard.listAudit');
}

export async function callAsAdmin(academy) {
  await runAcademy(academy);
  await editSite(academy);
  await lookAfterPeople(academy);
}
