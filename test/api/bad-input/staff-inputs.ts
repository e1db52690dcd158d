import { randomInt, randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { transact } from '#functions/platform/table/index';
import { enqueue, markTaskFailed } from '#functions/platform/tasks/store';
import { ALL_ON } from '#shared/discovery/site/features';
import { DEFAULT_HOME } from '#shared/discovery/site/home-layout';
import { DAY } from '#shared/time';
import { sit } from '#test/attempts';
import { upload } from '#test/careers';
import { freshEmail } from '#test/cloud';
import { FINANCE, sandboxExport } from '#test/finance';
import { freshPhone } from '#test/inbox';
import { buy, pay } from '#test/payments';
import { succeeded } from '#test/studio';
import { post, read } from './academy';

/** Good inputs of the consoles' operations, by title. Those about a person are about this student. */
export async function staffInputs({ cloud, course, admin, jpeg, today }, student) {
  const { order } = student.own;
  const finance = FINANCE.replace('/api', '');
  const month = today.slice(0, 7);
  const { plans } = await read(admin, '/staff/selling/plans');
  const { careers } = await read(admin, '/staff/site');
  const bystander = async () => ({ userId: (await cloud.newUser()).id });
  const bought = () => buy(cloud, student, 'coins500');
  const teacher = () => post(admin, '/staff/faculty', { name: `Teacher ${randomInt(1e9)}`, priority: 1 });

  const revising = (part, input) => async () => {
    const content = await read(admin, '/staff/site');
    return { ...input, revision: part(content).revision };
  };

  const sections = [
    { id: 'faq', kind: 'faq', title: 'FAQ', items: [{ question: 'Why?', answer: 'So.' }] },
    ...DEFAULT_HOME,
  ];

  /** Only a few pages fit, so those of earlier inputs are removed. */
  async function extraPage() {
    for (const { id } of (await read(admin, '/staff/site/pages')).pages)
      await admin.send('DELETE', `/api/staff/site/pages/${id}`);
    const { revision } = await read(admin, '/staff/site/pages');
    return { id: 'fees', title: 'Fees', slug: 'fees', text: 'None', revision };
  }

  async function savedPage() {
    const page = await extraPage();
    await admin.put('/api/staff/site/pages/fees', page);
    return page;
  }

  async function failedTask() {
    const id = randomUUID();
    const payload = { bankId: course.quizId, startedAt: 0, shard: 0 };
    await cloud.run(async () => {
      await transact([enqueue('regradeAttempts', payload, { id, at: cloud.clock.now() + DAY })]);
      await transact([markTaskFailed({ id, attempts: 0 }, '')]);
    });
    return { id };
  }

  async function difference() {
    const period = { from: `${month}-01`, to: today };
    const { id: gatewayOrderId } = await cloud.razorpay.createOrder({ amount: 5000, currency: 'INR' });
    await pay(cloud, { gatewayOrderId }, { deliver: false });
    await post(admin, `${finance}/reconciliation`, period);
    await cloud.functions.idle();
    const query = new URLSearchParams({ ...period, kind: 'unknownOrder' });
    const { items } = await read(admin, `${finance}/differences?${query.toString()}`);
    return { id: items[0].id };
  }

  async function delivery() {
    await bought();
    const { items } = await read(admin, `${finance}/deliveries?day=${today}`);
    return { id: items[0].id };
  }

  async function settlements() {
    const content = await sandboxExport(cloud, month);
    const form = await post(admin, `${finance}/uploads/form`, { size: Buffer.byteLength(content) });
    await upload(form, content);
    return { fileId: form.fileId, name: 'settlements.csv' };
  }

  return {
    'commentsStaff.moderate': async () => {
      const { id } = await post(student, `/comments/${course.id}_1_1`, { text: 'To be judged' });
      succeeded(await admin.put(`/api/comments/${course.id}_1_1/${id}/report`, { reason: 'spam' }));
      return { id };
    },
    'dashboard.retryTask': failedTask,
    'faculty.getFaculty': teacher,
    'facultyStaff.removeProfile': teacher,
    'facultyStaff.saveProfile': () => ({ name: `Teacher ${randomInt(1e9)}` }),
    'finance.addUpload': settlements,
    'finance.removeUpload': async () => (await post(admin, `${finance}/uploads`, await settlements())).upload,
    'finance.resolveDifference': difference,
    'finance.getExport': () => post(admin, `${finance}/exports`, { month, kind: 'sales' }),
    'financePayments.getDelivery': delivery,
    'financePayments.replayDelivery': delivery,
    'financePayments.search': { q: student.email },
    'financePayments.getTimeline': { id: order.id },
    'financePayments.getDocument': { number: order.invoice.number },
    'financePayments.refundPayment': async () => ({ paymentId: (await bought()).paymentId }),
    'financePayments.correctInvoice': async () => ({
      id: (await bought()).id,
      gstin: '27AAPFU0939F1ZV',
      legalName: 'A Firm',
    }),
    'gradingStaff.voidAttempt': async () => ({
      attemptId: (await sit(cloud, student, { quizId: course.quizId }, 1)).attemptId,
    }),
    'people.giveFuel': bystander,
    'people.setRoles': async () => ({ ...(await bystander()), roles: ['author'] }),
    'people.resetAuthenticator': async () => ({ userId: (await cloud.newUser({ roles: ['author'] })).id }),
    'people.setSuspended': bystander,
    'people.changeEmail': async () => ({ ...(await bystander()), email: freshEmail() }),
    'people.changePhone': async () => ({ ...(await bystander()), phone: freshPhone() }),
    'people.correctLockedName': { name: 'Asha Devi' },
    'people.correctName': { name: 'Asha Devi' },
    'selling.putPlans': async () => ({ ...(await read(admin, '/staff/selling/plans')), plans }),
    'selling.putCoupon': () => ({
      code: `C${randomInt(1e9)}`,
      percent: 10,
      expiresAt: cloud.clock.now() + 1e6,
      advertised: true,
      revision: 0,
    }),
    'siteStaff.putSearch': revising(({ search }) => search, { synonyms: ['OS, operating system'] }),
    'siteStaff.putHome': revising(({ home }) => home, { sections }),
    'siteStaff.previewHome': { sections },
    'siteStaff.putMenu': revising(({ menu }) => menu, { links: [{ label: 'A', to: '/', places: ['side'] }] }),
    'siteStaff.putPage': extraPage,
    'siteStaff.removePage': savedPage,
    'site.getPage': savedPage,
    'siteStaff.putFaq': revising(({ faq }) => faq),
    'siteStaff.putBooks': revising(({ books }) => books, {
      books: [{ courseId: course.id, name: 'A', author: 'B' }],
    }),
    'siteStaff.putAbout': revising(({ about }) => about),
    'siteStaff.putCareers': revising((content) => content.careers, careers),
    'siteStaff.putLegalPage': revising(({ terms }) => terms),
    'siteStaff.putStatus': revising(({ status }) => status, { salesPaused: false }),
    'siteStaff.addPicture': { jpeg },
    'brand.putBrand': async () => ({
      ...(await read(admin, '/staff/site/brand')).brand,
      logo: undefined,
      darkLogo: undefined,
      icon: undefined,
      artwork: undefined,
    }),
    'brand.putSwitches': async () => ({ ...(await read(admin, '/staff/site/brand')).switches, ...ALL_ON }),
    'brand.addPicture': {
      kind: 'logo',
      data: (await sharp(Buffer.from(jpeg, 'base64')).resize(40).png().toBuffer()).toString('base64'),
    },
    'supportStaff.sendReply': { text: 'Hello', jpeg },
    'supportStaff.setThreadStatus': { status: 'open' },
  };
}
