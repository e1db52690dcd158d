import jsQR from 'jsqr';
import sharp from 'sharp';
import { beforeAll, describe, expect, it } from 'vitest';
import { answersFrom } from '#infra/local/answer-key';
import { DAY } from '#shared/time';
import { answerKey, giveCoins, importTestCourse, sit } from '#test/attempts';
import { sharedCloud } from '#test/cloud';
import { importInto, writeFiles } from '#test/course-files';

let cloud, course;
beforeAll(async () => {
  cloud = await sharedCloud();
  course = await importTestCourse(cloud);
});

async function candidate({ coins = 200, courseId = course.id } = {}) {
  const user = await cloud.newUser();
  await giveCoins(cloud, user.id, coins);
  const buy = async () => (await user.post('/api/certifications', { courseId })).body;
  return {
    user,
    buy,
    take: async (rightCount, name = 'Asha Rao') => sit(cloud, user, { ...(await buy()), name }, rightCount),
    balance: async () => (await user.get('/api/me')).body.coins,
    state: async () => (await user.get(`/api/certifications/courses/${courseId}`)).body,
  };
}

const download = async (path) => Buffer.from(await (await fetch(cloud.url + path)).arrayBuffer());

describe('buying', () => {
  it.each([60, 2000])('debits once for twenty purchases at once, from %i coins', async (coins) => {
    const { user, buy, balance, state } = await candidate({ coins });
    const replies = await Promise.all(Array.from({ length: 20 }, buy));
    const { pendingId, attempts } = await state();

    expect(replies).toEqual(Array(20).fill({ certificationId: pendingId }));
    expect([await balance(), attempts.length]).toEqual([coins - 60, 1]);
    expect(
      (await user.get('/api/coins/history')).body.items.filter(({ direction }) => direction === 'debit'),
    ).toHaveLength(1);
  });

  it('makes nothing without enough coins', async () => {
    const { buy, balance, state } = await candidate({ coins: 59 });
    expect((await buy()).error.code).toBe('insufficient_coins');
    expect([await balance(), await state()]).toMatchObject([59, { attempts: [], priceNow: 60 }]);
  });

  it('is honoured after the course withdraws its certification', async () => {
    const own = await importTestCourse(cloud);
    const { buy, take } = await candidate({ courseId: own.id });
    await buy();
    await importInto(cloud, writeFiles({ 'course.yaml': `name: ${own.name}` }, own.folder));

    expect((await take(7)).certificate.status).toBe('valid');
    expect((await buy()).error.code).toBe('not_found');
  });
});

it('goes from a fail through a discounted retake and a better grade to the best there is', async () => {
  const { user, buy, take, balance, state } = await candidate();
  const failed = await take(6);
  expect(failed).toMatchObject({ grade: 'B', passed: false, right: 6, wrong: 4 });
  expect(failed.retake).toEqual({ price: 30, fullPrice: 60, expiresAt: failed.submittedAt + 7 * DAY });
  expect([failed.certificate, failed.review]).toEqual([undefined, undefined]);
  expect(failed.weakChapters.reduce((sum, { missed }) => sum + missed, 0)).toBe(4);
  expect(failed.weakChapters[0].item.id).toBe(`${failed.weakChapters[0].id}_1`);
  expect((await user.post('/api/attempts', { certificationId: failed.attemptId })).body.error.code).toBe(
    'already_attempted',
  );
  expect((await user.get('/api/certifications')).body).toMatchObject({
    acquired: [],
    pending: [{ course: { id: course.id } }],
  });

  const passed = await take(8);
  await take(7);
  expect(await state()).toMatchObject({
    certificate: passed.certificate,
    attempts: [{ grade: 'B+' }, { grade: 'A' }, { status: 'failed' }],
  });

  const best = await take(9);
  expect((await buy()).error.code).toBe('top_grade');
  expect(await balance()).toBe(50);
  expect((await user.get('/api/certifications')).body).toMatchObject({
    acquired: [{ certificate: best.certificate }],
    pending: [],
  });
});

describe('the test', () => {
  it('locks a name that can be printed, and no other', async () => {
    const { user, buy, take, state } = await candidate();
    const start = async (name) => (await user.post('/api/attempts', { ...(await buy()), name })).body;

    expect([(await start('')).error.message, (await start('王伟')).error.code]).toEqual([
      'Please enter the name',
      'invalid_name',
    ]);
    expect((await state()).lockedName).toBeUndefined();
    await take(0, ' अनन्या  शर्मा ');
    expect((await start('Someone Else')).error.code).toBe('name_locked');
    expect((await start()).holder).toBe('अनन्या शर्मा');
  });

  it('cannot be taken on the purchase of another, or on none', async () => {
    const [owner, other] = [await candidate(), await candidate()];
    const [bought] = [await owner.buy(), await other.buy()];
    expect((await other.user.post('/api/attempts', { ...bought, name: 'Asha' })).status).toBe(404);
  });

  it('counts each interruption once, and is submitted by the third', async () => {
    const { user, buy } = await candidate();
    const { attemptId } = (await user.post('/api/attempts', { ...(await buy()), name: 'Asha' })).body;
    const [{ id, right }] = await answerKey(cloud, user.id);
    const leave = async (interruptionId, changes) =>
      (await user.post(`/api/attempts/${attemptId}/interruptions`, { interruptionId, changes })).body;

    await Promise.all(['a', 'a', 'b', 'a'].map((each) => leave(each)));
    expect(await leave('b')).toMatchObject({ interruptions: 2, status: 'open' });
    expect(await leave('c', [{ questionId: id, answer: right.answer, review: false, at: 1 }])).toMatchObject({
      status: 'submitted',
    });
    expect((await user.get(`/api/attempts/${attemptId}/result`)).body).toMatchObject({
      right: 1,
      endedBy: 'interruptions',
    });
  });

  it('issues one certificate, however many submissions race', async () => {
    const { user, buy, state } = await candidate();
    const { attemptId } = (await user.post('/api/attempts', { ...(await buy()), name: 'Asha' })).body;
    const answers = answersFrom(await answerKey(cloud, user.id));
    const replies = await Promise.all(
      Array.from({ length: 20 }, () => user.post(`/api/attempts/${attemptId}/submit`, { answers })),
    );

    expect(replies.map(({ body }) => body.certificate.publicId)).toEqual(
      Array(20).fill((await state()).certificate.publicId),
    );
    expect((await user.get('/api/notifications')).body.notifications).toMatchObject([
      { kind: 'certificate' },
    ]);
  });
});

describe('a certificate', () => {
  it('is verified by anyone, who learns nothing else of its holder', async () => {
    const { certificate, submittedAt } = await (await candidate()).take(7);
    const { publicId, verifyPath, imageUrl, pdfUrl } = certificate;
    const facts = {
      holder: 'Asha Rao',
      courseName: course.name,
      grade: 'B+',
      issuedAt: submittedAt,
      issuer: 'Isotope Academy',
      status: 'valid',
    };

    expect((await cloud.visitor.get(`/api/public/certificates/${publicId}`)).body).toEqual({
      ...facts,
      publicId,
      verifyPath,
      imageUrl,
      pdfUrl,
    });
    expect((await cloud.visitor.get('/api/public/certificates/00000-00000-00000-00000')).status).toBe(404);
  });

  it('is a JPEG whose QR code leads to its page, and a PDF with no bitmap', async () => {
    const { certificate } = await (await candidate()).take(7, 'ஸ்ரீ লক্ষ্মী');
    const image = sharp(await download(certificate.imageUrl));
    const { data, info } = await image.clone().ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    const pdf = (await download(certificate.pdfUrl)).toString('latin1');

    expect((await image.metadata()).format).toBe('jpeg');
    expect(jsQR(new Uint8ClampedArray(data), info.width, info.height).data).toBe(
      cloud.url + certificate.verifyPath,
    );
    expect(pdf).toMatch(/^%PDF[^]*NotoSansTamil[^]*NotoSansBengali/);
    expect(pdf).not.toContain('/Subtype /Image');
  });

  it("has the app's page with link-preview tags, in which a name stays text", async () => {
    const own = await importTestCourse(cloud);
    await importInto(cloud, own.folder, { course: `"><b>$& ${own.name}` }).then(
      ({ courseId }) => (own.id = courseId),
    );
    const { certificate } = await (await candidate({ courseId: own.id })).take(7);
    const page = await fetch(cloud.url + certificate.verifyPath);
    const [html, app] = [await page.text(), String(await download('/index.html'))];

    expect(html).toContain(`<meta property="og:image" content="${cloud.url}${certificate.imageUrl}">`);
    expect(html).toContain(`content="Certificate in &quot;&gt;&lt;b&gt;$&amp; ${own.name}: Asha Rao"`);
    expect(html).toContain(/<script.*<\/script>/.exec(app)[0]);
    expect(page.headers.get('content-security-policy')).toContain("script-src 'self'");
    for (const rest of ['', '/'])
      expect(String(await download(`/verify-certificate${rest}`))).toContain('<div id="root"></div>');
    for (const rest of ['/nonsense', '/00000-00000-00000-00000'])
      expect(String(await download(`/verify-certificate${rest}`))).toBe(app);
    expect(
      (await fetch(`${cloud.url}/verify-certificate/00000-00000-00000-00000/certificate.jpg`)).status,
    ).toBe(404);
  });

  it('shows as revoked everywhere, on the record, until it is restored', async () => {
    const [{ take, state }, admin] = [await candidate(), await cloud.newUser({ roles: ['admin'] })];
    const { publicId, verifyPath, pdfUrl } = (await take(10)).certificate;
    const setStatus = (status) =>
      admin.put(`/api/staff/certificates/${publicId}/status`, { status, reason: 'Impersonation' });
    const valid = await download(pdfUrl);
    await setStatus('revoked');

    expect((await cloud.visitor.get(`/api/public/certificates/${publicId}`)).body.status).toBe('revoked');
    expect(String(await download(verifyPath))).toContain('Revoked certificate');
    expect(valid.equals(await download(pdfUrl))).toBe(false);
    expect(await state()).not.toHaveProperty('certificate');
    expect((await admin.get('/api/staff/audit')).body.items).toContainEqual(
      expect.objectContaining({
        actor: admin.id,
        action: 'certificate.revoke',
        subject: publicId,
        reason: 'Impersonation',
      }),
    );
    await setStatus('valid');
    expect((await state()).certificate.publicId).toBe(publicId);
  });
});
