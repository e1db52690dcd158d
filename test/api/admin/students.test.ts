import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { findAuditEntries } from '#functions/platform/audit';
import { hasFile } from '#functions/platform/files';
import { Runtime } from '#functions/platform/runtime';
import { readLastDay, writeLastDay } from '#shared/commerce/products/typed-values';
import { DAY, HOUR, istDay, istMonth, MINUTE } from '#shared/time';
import { academy } from '#test/cli';
import { freshEmail, newCloud } from '#test/cloud';
import { freshPhone, sentTo } from '#test/inbox';
import { buy } from '#test/payments';
import { opened, sellCourse } from '#test/products';
import { scratchFolder } from '#test/scratch';
import { changeOf, importRows, studentsSheet, uploadRows } from '#test/students';

let cloud, admin, course, other;
beforeAll(async () => {
  cloud = await newCloud();
  admin = await cloud.newUser({ roles: ['admin'] });
  [course, other] = [await sellCourse(cloud), await sellCourse(cloud)];
});
afterAll(() => cloud.stop());

const inDays = (days) => istDay(cloud.clock.now() + days * DAY);
const rowsOf = async (q) =>
  (await admin.get(`/api/staff/access/by-contact?${new URLSearchParams({ q })}`)).body.items;
const lastDaysOf = async (q) => (await rowsOf(q)).map(({ until }) => writeLastDay(until));
const list = async (query) => (await admin.get(`/api/staff/access?${new URLSearchParams(query)}`)).body.items;

async function changeRows(q, request) {
  const rows = (await rowsOf(q)).map(({ id, userId, contactKey }) => ({ id, userId, contactKey }));
  return (await admin.post('/api/staff/access/changes', { ...request, rows })).body;
}

async function changeGroup(group, request) {
  await admin.post('/api/staff/access/group-changes', { ...group, ...request });
  await cloud.functions.idle();
  return (await admin.get(`/api/staff/access/group-changes/${request.changeId}`)).body;
}

async function advance(time) {
  await cloud.visitor.post('/local/clock', { advanceMs: time });
  await cloud.settle();
  admin = await cloud.newUser({ email: admin.email });
}

describe('an import', () => {
  it('runs as a command, makes no login, and changes nothing the second time', async () => {
    const [email, file] = [freshEmail(), join(scratchFolder(), 'students.csv')];
    writeFileSync(
      file,
      studentsSheet([
        `Asha,${email},,${course},${inDays(30)},A`,
        `Asha,${email},,${other},${inDays(-30)},`,
        `Asha,${email},,Thorium,${inDays(9)},`,
        `Ravi,,'${freshPhone()},,,`,
        'Dev,,9.88E+09,,,',
      ]),
    );
    const run = async (...flags) => {
      const { code, stdout } = await academy([
        'students',
        'import',
        file,
        '--json',
        '--data',
        cloud.dataFolder,
        ...flags,
      ]);
      return { code, ...JSON.parse(stdout) };
    };
    expect(await run('--dry-run')).toMatchObject({ code: 1, added: 4, problems: [{ line: 6 }] });
    expect(await rowsOf(email)).toEqual([]);
    expect(await run()).toMatchObject({ added: 4, updated: 0, unchanged: 0 });
    expect((await admin.get(`/api/staff/people?q=${email}`)).body.items).toEqual([]);
    expect(await sentTo(cloud, email)).toEqual([]);

    const student = await cloud.newUser({ email });
    expect(await opened(student, [course, other])).toEqual([course, other]);
    expect(writeLastDay((await student.get('/api/me')).body.fuel.expiresAt)).toBe(inDays(9));
    expect(await run()).toMatchObject({ added: 0, updated: 0, unchanged: 4 });
  });

  it('gives access at once to someone with an account, and follows a new sheet without undoing staff by an old one', async () => {
    const student = await cloud.newUser();
    const row = (days) => [
      `Asha,${student.email},,${course},${inDays(days)},`,
      `Asha,${student.email},,${other},${inDays(-2)},`,
    ];
    await importRows(cloud, row(30));
    expect(await opened(student, [course, other])).toEqual([course]);
    await changeRows(student.email, changeOf('withdraw'));
    expect(await importRows(cloud, row(30))).toMatchObject({ unchanged: 2 });
    expect(await opened(student, [course])).toEqual([]);
    expect(await importRows(cloud, row(60))).toMatchObject({ updated: 1, unchanged: 1 });
    expect(await opened(student, [course])).toEqual([course]);
  });

  it('adds nothing to a purchase but its batch', async () => {
    const student = await cloud.newUser();
    await buy(cloud, student, course);
    const [lastDay] = await lastDaysOf(student.email);
    const row = (batch) => [`,${student.email},,${course},${lastDay},${batch}`];
    expect(await importRows(cloud, row(''))).toMatchObject({ added: 0, unchanged: 1 });
    expect(await importRows(cloud, row('Evening'))).toMatchObject({ added: 0, updated: 1 });
    expect(await rowsOf(student.email)).toMatchObject([{ source: 'order', batch: 'Evening' }]);
  });

  it('takes a corrected contact in place of the wrong one', async () => {
    const [wrongEmail, email, wrongPhone, phone] = [freshEmail(), freshEmail(), freshPhone(), freshPhone()];
    await importRows(cloud, [`Asha,${wrongEmail},${wrongPhone},${course},,`]);
    expect(await importRows(cloud, [`Asha,${email},${wrongPhone},${course},,`])).toMatchObject({
      updated: 1,
    });
    expect(await importRows(cloud, [`Asha,${email},${phone},${course},,`])).toMatchObject({ updated: 1 });
    expect([...(await rowsOf(wrongEmail)), ...(await rowsOf(wrongPhone))]).toEqual([]);
    expect(await rowsOf(phone)).toMatchObject([{ email, phone }]);
    expect(
      await importRows(cloud, [`Asha,${email},,${course},,A`, `Asha,,${phone},${course},,A`]),
    ).toMatchObject({ added: 0, problems: [] });
  });

  it('adds each row once when two run together', async () => {
    const rows = Array.from({ length: 45 }, () => `,${freshEmail()},${freshPhone()},${course},,Twice`);
    const [one, two] = await Promise.all([importRows(cloud, rows), importRows(cloud, rows)]);
    expect(one.added + two.added).toBe(45);
    expect(await list({ productId: course, batch: 'twice', state: 'waiting' })).toHaveLength(45);
  });

  it('goes on from where it was stopped', async () => {
    const rows = Array.from({ length: 400 }, () => `,${freshEmail()},,${course},,Long`);
    let resumeFrom;
    const onProgress = (checkpoint) =>
      Promise.reject(new Error(`Stopped at ${(resumeFrom = checkpoint).done}`));
    await expect(importRows(cloud, rows, { onProgress })).rejects.toThrow('Stopped at 396');
    expect(await importRows(cloud, rows, { resumeFrom })).toMatchObject({ added: 400, unchanged: 0 });
  });

  it('runs from an upload, which is erased after a day', async () => {
    const email = freshEmail();
    const id = await uploadRows(admin, [`Asha,${email},,${course},03/04/2040,`]);
    async function run(request) {
      await admin.put(`/api/staff/student-imports/${id}`, request);
      await cloud.functions.idle();
      return (await admin.get(`/api/staff/student-imports/${id}`)).body.report;
    }
    expect(await run({ dryRun: true })).toMatchObject({ added: 0, problemCount: 1 });
    expect(await run({ dryRun: false, dates: 'day-first' })).toMatchObject({ added: 1, problemCount: 0 });
    expect(await lastDaysOf(email)).toEqual(['2040-04-03']);

    const isStored = () => cloud.run(() => hasFile(`uploads/students/${id}/sheet`));
    expect(await isStored()).toBe(true);
    await advance(DAY + MINUTE);
    expect(await isStored()).toBe(false);
  });
});

describe('staff', () => {
  it('change a whole batch once, claimed or not, and no other', async () => {
    const [student, waiting, outside] = [await cloud.newUser(), freshEmail(), freshEmail()];
    const row = (email, batch) => `,${email},,${other},${inDays(30)},${batch}`;
    await importRows(cloud, [row(student.email, 'GATE'), row(waiting, 'GATE'), row(outside, 'GATE 2')]);
    const group = { productId: other, batch: 'GATE' };
    const lastDays = async () =>
      (await Promise.all([student.email, waiting, outside].map(lastDaysOf))).flat();

    const extension = changeOf('extend', { days: 10 });
    await changeGroup(group, extension);
    expect(await changeGroup(group, extension)).toEqual({ changed: 2, state: 'done' });
    expect(await lastDays()).toEqual([inDays(40), inDays(40), inDays(30)]);
    await changeGroup(group, changeOf('setEnd', { until: readLastDay(inDays(5)) }));
    expect(await lastDays()).toEqual([inDays(5), inDays(5), inDays(30)]);

    await changeGroup(group, changeOf('withdraw'));
    const latecomer = await cloud.newUser({ email: waiting });
    const open = async () => [...(await opened(student, [other])), ...(await opened(latecomer, [other]))];
    expect(await open()).toEqual([]);
    await changeGroup(group, changeOf('restore'));
    expect(await open()).toEqual([other, other]);

    const { items } = await cloud.run(() => findAuditEntries(istMonth(cloud.clock.now())));
    expect(items.filter(({ action }) => action === 'access.extend')).toMatchObject([
      { actor: admin.id, reason: 'By 10 days: The exam was put off' },
    ]);
  });

  it('extend a renewed purchase once, and shorten all of it', async () => {
    const student = await cloud.newUser();
    const product = await sellCourse(cloud, { validity: { kind: 'days', days: 20 } });
    for (let bought = 0; bought < 2; bought++) await buy(cloud, student, product);
    const end = async () => writeLastDay((await student.get('/api/me/products')).body.products[0].until);
    const extension = changeOf('extend', { days: 7 });
    for (let tries = 0; tries < 2; tries++) await changeRows(student.email, extension);
    expect(await end()).toBe(inDays(47));
    await changeGroup({ productId: product }, changeOf('setEnd', { until: readLastDay(inDays(3)) }));
    expect(await end()).toBe(inDays(3));
  });

  it('erase what nobody has claimed, under each of its contacts', async () => {
    const [student, email, phone] = [await cloud.newUser(), freshEmail(), freshPhone()];
    await importRows(cloud, [`,${student.email},,${course},,Old`, `Asha,${email},${phone},${course},,Old`]);
    expect(await changeGroup({ productId: course, batch: 'Old' }, changeOf('erase'))).toMatchObject({
      changed: 1,
    });
    expect([...(await rowsOf(email)), ...(await rowsOf(phone))]).toEqual([]);
    expect(await changeRows(student.email, changeOf('erase'))).toEqual({ changed: 0 });
    expect(await opened(student, [course])).toEqual([course]);
  });

  it('give a product once', async () => {
    const student = await cloud.newUser();
    const [path, gift] = [
      `/api/staff/people/${student.id}/products`,
      { giftId: randomUUID(), productId: course, reason: 'A prize' },
    ];
    for (let tries = 0; tries < 2; tries++) expect((await admin.put(path, gift)).status).toBe(200);
    expect((await admin.get(path)).body.items).toMatchObject([{ productId: course, source: 'gift' }]);
    expect(await opened(student, [course, other])).toEqual([course]);
  });
});

it('invites each person once, within half of the daily mail quota', async () => {
  await cloud.settle();
  await advance(DAY + MINUTE);
  Object.assign(cloud.account, { mailsPerDay: 6 });
  const emails = Array.from({ length: 5 }, freshEmail);
  const ended = freshEmail();
  const rows = [
    ...emails.flatMap((email) => [course, other].map((id) => `<b>Asha</b>,${email},,${id},,`)),
    `,${ended},,${course},2020-01-01,`,
  ];
  const letters = async () =>
    (await Promise.all([...emails, ended].map((email) => sentTo(cloud, email)))).flat();

  expect(await importRows(cloud, rows, { invite: true })).toMatchObject({ invited: 10 });
  await advance(HOUR);
  expect(await letters()).toHaveLength(3);
  expect(await importRows(cloud, rows, { invite: true })).toMatchObject({ invited: 0, unchanged: 11 });
  Object.assign(cloud.account, { mailsPerDay: 1000 });
  await advance(HOUR);
  const sent = await letters();
  expect(sent.map(({ to }) => to)).toEqual(emails);
  expect(sent[0].body).toContain('Hello &lt;b&gt;Asha');
  expect(sent[0].body.match(/is yours until/g)).toHaveLength(2);
});

it('ends imported Fuel exactly with its last day, however the clock moves meanwhile', async () => {
  const student = await cloud.newUser();
  let time = cloud.clock.now();
  const ticking = new Runtime({ ...cloud.operator.options, clock: () => time++ });
  await importRows({ run: (work) => ticking.run(work) }, [`,${student.email},,radium,2040-01-01,`]);
  expect((await student.get('/api/me')).body.fuel.expiresAt).toBe(Date.parse('2040-01-02T00:00+05:30'));
});
