import sharp from 'sharp';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { DAY } from '#shared/time';
import { giveCoins, importTestCourse, sit } from '#test/attempts';
import { newCloud } from '#test/cloud';
import { readPublic } from '#test/console-steps';
import { freshPhone, sentTo } from '#test/inbox';
import { buy, changeSetting, coinsOf, newBuyer, order, pay } from '#test/payments';
import { pdfText } from '#test/pdf-text';

const [SITE, BRAND] = ['/api/staff/site', '/api/staff/site/brand'];
const NAME = 'Lakshya <GATE> & Co';
const SMS = { dialCodes: ['+91'], dailyLimit: 100 };

let cloud, admin, course;
beforeAll(async () => {
  cloud = await newCloud({ config: { sms: SMS } });
  admin = await cloud.newUser({ roles: ['admin'] });
});
afterAll(() => cloud.stop());

const picture = (width, height) =>
  sharp({ create: { width, height, channels: 4, background: '#1c5fd480' } }).png();

const upload = (kind, bytes) => admin.post(`${BRAND}/pictures`, { kind, data: bytes.toString('base64') });

async function change(part, fields) {
  const saved = (await admin.get(BRAND)).body[part];
  return admin.put(`${SITE}/${part}`, { ...saved, ...fields });
}

const features = async () => (await readPublic(cloud, 'site/settings')).features;
const download = async (path) => Buffer.from(await (await fetch(cloud.url + path)).arrayBuffer());
const certify = (student) => student.post('/api/certifications', { courseId: course.id });

async function pass(student, rightCount = 10) {
  const { certificationId } = (await certify(student)).body;
  await sit(cloud, student, { certificationId, name: 'Asha Rao' }, rightCount);
  return (await student.get(`/api/certifications/courses/${course.id}`)).body.certificate;
}

async function newCandidate() {
  const student = await newBuyer(cloud);
  await giveCoins(cloud, student.id, 100);
  return student;
}

it('shows a part only once it has something behind it, and says what is really paid', async () => {
  expect(await readPublic(cloud, 'site/settings')).toMatchObject({
    brand: { name: 'Isotope Academy', words: { fuel: 'Fuel' } },
    features: {
      fuel: true,
      coins: true,
      careers: true,
      certifications: false,
      books: false,
      donations: true,
    },
  });
  course = await importTestCourse(cloud);
  await admin.put(`${SITE}/books`, { books: [{ courseId: course.id, name: 'A', author: 'B' }], revision: 0 });
  expect(await features()).toMatchObject({ certifications: true, books: true });
  expect(await readPublic(cloud, 'site/paid-content')).toEqual({
    free: ['lecture', 'quiz'],
    withFuel: ['quiz'],
  });
});

it('refuses a picture that a document could not draw, or that was never uploaded', async () => {
  const whole = await picture(300, 80).toBuffer();
  const refused = [
    ['logo', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), 400],
    ['logo', whole.subarray(0, -20), 400],
    ['logo', Buffer.from(whole).fill(7, whole.length - 60, whole.length - 20), 400],
    ['logo', await picture(641, 80).toBuffer(), 413],
    ['icon', whole, 400],
    ['preview', whole, 400],
  ];
  for (const [kind, bytes, status] of refused) expect((await upload(kind, bytes)).status).toBe(status);
  expect((await change('brand', { logo: `/poster/site/${'0'.repeat(32)}-300x80.png` })).status).toBe(400);
  expect((await change('brand', { name: '東京' })).status).toBe(400);
});

it('puts the brand and its words on what is issued from then on, and changes nothing issued before', async () => {
  const earlier = await pass(await newCandidate());
  const before = await download(earlier.pdfUrl);
  const logo = (await upload('logo', await picture(300, 80).toBuffer())).body.path;
  const icon = (await upload('icon', await picture(512, 512).toBuffer())).body.path;
  await change('brand', {
    name: NAME,
    color: '#1C5FD4',
    logo,
    icon,
    words: { fuel: 'pass', coin: 'gem', coins: 'gems' },
  });

  expect(await readPublic(cloud, 'site/manifest')).toMatchObject({
    name: NAME,
    scope: '/',
    theme_color: '#1c5fd4',
  });
  expect((await download(earlier.pdfUrl)).equals(before)).toBe(true);

  const student = await newBuyer(cloud);
  expect((await certify(student)).body.error.message).toMatch(/^Insufficient gems/);
  expect((await student.post('/api/attempts', { quizId: course.paidQuizId })).body.error.message).toBe(
    'Get Pass to access this.',
  );
  expect((await order(student, 'coins100')).checkout).toMatchObject({ name: NAME, description: '100 gems' });
  const paid = await buy(cloud, student, 'coins100');
  const invoice = Buffer.from((await student.get(`/api/orders/${paid.id}/invoice`)).body.pdf, 'base64');
  expect(await pdfText(invoice)).toMatch(/^Original for recipient .* 100 gems/);
  expect(invoice.includes('/Subtype /Image')).toBe(true);
  const [mail] = await sentTo(cloud, student.email);
  expect(mail.body).toContain(`${logo}" alt="Lakshya &lt;GATE&gt; &amp; Co"`);
  expect(mail.body).toContain('The gems are in your account.');

  const certificate = await pass(student);
  expect(await pdfText(await download(certificate.pdfUrl))).toContain(NAME);
  const corner = await sharp(await download(certificate.imageUrl))
    .extract({ left: 8, top: 8, width: 1, height: 1 })
    .raw()
    .toBuffer();
  expect(corner[2] - corner[0]).toBeGreaterThan(150);
});

it('names the brand in an SMS, unless a DLT template fixes the text', async () => {
  async function textOf() {
    const phone = freshPhone();
    await (await cloud.newUser()).post('/api/me/phone/code', { phone });
    return (await sentTo(cloud, phone))[0].body;
  }
  expect(await textOf()).toContain(NAME);
  changeSetting(cloud, 'SMS', JSON.stringify({ ...SMS, dlt: { entityId: '1', templateId: '2' } }));
  expect(await textOf()).toContain('Isotope Academy');
});

it('sells no coins once they are off, fulfils an order in progress, and gives a certification with its course', async () => {
  const student = await newBuyer(cloud);
  const open = await order(student, 'coins100');
  await change('switches', { coins: false });
  await pay(cloud, open);
  await cloud.functions.idle();
  expect((await student.post('/api/orders', { planId: 'coins500' })).status).toBe(404);
  const texts = await Promise.all(
    ['faq', 'site/legal/terms', 'site/legal/privacy', 'site/legal/refunds'].map((path) =>
      readPublic(cloud, path),
    ),
  );
  expect(JSON.stringify(texts)).not.toMatch(/Fuel|coin|gem/);

  expect((await certify(student)).body.error.code).toBe('fuel_required');
  await buy(cloud, student, 'thorium');
  await pass(student, 0);
  expect((await certify(student)).body.error.message).toBe('You can take this test again in 24 hours.');
  await cloud.clock.advance(DAY);
  const [again, staff] = await Promise.all([student, admin].map(({ email }) => cloud.newUser({ email })));
  admin = staff;
  expect((await certify(again)).status).toBe(200);
  expect(await coinsOf(again)).toBe(100);
});

it('keeps a bought test and its certificate when certifications go off, and closes careers', async () => {
  const [holder, latecomer] = [await cloud.newUser({ fuelDays: 9 }), await cloud.newUser({ fuelDays: 9 })];
  await certify(holder);
  await change('switches', { coins: true, certifications: false, careers: false, books: false });
  expect(await features()).toMatchObject({
    coins: false,
    certifications: false,
    careers: false,
    books: false,
  });
  expect((await certify(latecomer)).status).toBe(404);
  expect((await readPublic(cloud, 'certifications')).offers).toEqual([]);
  expect(await pdfText(await download((await pass(holder)).pdfUrl))).toContain('Asha Rao');
  const application = {
    subjects: 'Maths',
    resume: { name: 'cv.pdf', size: 100 },
    lectureLink: 'https://example.com/',
  };
  expect((await holder.post('/api/careers/applications', application)).body.error.code).toBe(
    'applications_closed',
  );
});
