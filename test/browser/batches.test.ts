import { afterAll, beforeAll, expect, it } from 'vitest';
import { writeDateTime } from '#shared/assessment/tests/typed-values';
import { DAY, istDay, MINUTE } from '#shared/time';
import { MEETING } from '#test/batches';
import { button, heading, link, PHONE, see, withBrowser } from '#test/browser';
import { newCloud } from '#test/cloud';
import { dialog, send, tab } from '#test/console-steps';
import { outlineOf } from '#test/course-files';
import { sentTo } from '#test/inbox';
import { sellCourse } from '#test/products';
import { checkScreenAtBothWidths } from '#test/screens';
import { arriveAs } from '#test/steps';
import { advanceTo } from '#test/tests';

const openTab = withBrowser();

let cloud;
beforeAll(async () => {
  cloud = await newCloud();
});
afterAll(() => cloud.stop());

const typed = (time) => writeDateTime(time).slice(0, 16);

async function openAs(user, path, options) {
  const page = await openTab(cloud.url, { width: PHONE, timezoneId: 'Asia/Kolkata', ...options });
  await arriveAs(page, user, path);
  return page;
}

it('teaches a batch: a class is scheduled and joined, and those who were absent get a message', async () => {
  const courseId = await sellCourse(cloud);
  const [admin, teacher] = [
    await cloud.newUser({ roles: ['admin'] }),
    await cloud.newUser({ name: 'Teacher', roles: ['teacher'] }),
  ];
  const [keen, absent, outsider] = await Promise.all(
    ['Asha', 'Bala', 'Charu'].map((name) => cloud.newUser({ name })),
  );
  const now = cloud.clock.now();

  const office = await openAs(admin, '/staff/batches');
  await send(
    office,
    'New batch',
    { Name: 'Morning', 'First day': istDay(now), 'Last day': istDay(now + 20 * DAY) },
    async (form) => {
      await form.getByRole('group', { name: 'Courses' }).getByRole('checkbox').check();
      await form.getByLabel('Teacher', { exact: true }).check();
      await checkScreenAtBothWidths(office, 'new-batch');
    },
  );
  await send(
    office,
    'Add students',
    { 'Emails or mobile numbers': `${keen.email}\n${absent.email}` },
    (form) => form.getByLabel('Also give them').selectOption(courseId),
  );
  await see(office.getByText('2 students in all'));

  const desk = await openAs(teacher, '/staff/batches');
  await link(desk, 'Morning').click();
  await tab(desk, 'Dates');
  await send(desk, 'Set: Chapter 2', { 'Opens (IST) (optional)': typed(now + 2 * DAY) });
  await checkScreenAtBothWidths(desk, 'batch-dates');
  await tab(desk, 'Classes');
  const startsAt = now + 25 * MINUTE;
  const lesson = {
    Title: 'Optics',
    'Zoom, Meet or YouTube link': `Join us: ${MEETING}`,
    'Starts (IST)': typed(startsAt),
  };
  await send(desk, 'Schedule a class', lesson, async (form) => {
    await form.getByLabel('Repeat weekly').check();
    await see(form.getByText(/^3 classes, from/));
    await checkScreenAtBothWidths(desk, 'schedule-class');
  });

  const batchId = new URL(desk.url()).pathname.split('/').at(-1);
  await advanceTo(cloud, startsAt + MINUTE);
  await desk.reload();
  await see(desk.getByText('0 joined'));
  expect((await sentTo(cloud, keen.email))[0].subject).toMatch(/^Optics start/);
  expect((await outsider.post(`/api/batches/${batchId}/classes/1/join`)).status).toBe(403);
  await see(heading(await openAs(outsider, '/timetable'), 'You are not in a batch'));

  const phone = await openAs(keen, '/', { allow: /403 .*\/open$/ });
  await phone.context().route(MEETING, (route) => route.fulfill({ body: 'The meeting' }));
  await see(phone.getByRole('region', { name: 'Today' }).getByText('Live now'));
  await checkScreenAtBothWidths(phone, 'today');
  const [meeting] = await Promise.all([
    phone.context().waitForEvent('page'),
    button(phone, 'Join Optics').click(),
  ]);
  await meeting.waitForURL(MEETING);
  await meeting.close();
  await link(phone, 'Timetable').click();
  await see(phone.getByText('Chapter 2'));
  await checkScreenAtBothWidths(phone, 'timetable');
  await button(phone, 'Add to calendar').click();
  const feed = await fetch(await phone.getByLabel('Or subscribe to this address').inputValue());
  expect(await feed.text()).toContain('SUMMARY:Optics');
  await phone.goto((await outlineOf(cloud, courseId)).chapters[1].items[0].path);
  await see(heading(phone, 'Not open yet'));
  await checkScreenAtBothWidths(phone, 'not-open-yet');

  await desk.reload();
  await see(desk.getByText('1 joined'));
  await checkScreenAtBothWidths(desk, 'batch-classes');
  await link(desk, 'Who was absent').click();
  await see(desk.getByText(/^Absent from Optics/));
  expect(await desk.getByRole('table').getByRole('link').allInnerTexts()).toEqual(['Bala']);
  await checkScreenAtBothWidths(desk, 'roster');
  await button(desk, 'Message these').click();
  await see(desk.getByText('To 1 student in the app'));
  await dialog(desk).getByLabel('Title').fill('We missed you');
  await dialog(desk).getByLabel('Message').fill('The recording will be up tonight.');
  await button(desk, 'Send').click();
  await button(desk, 'Send now').click();
  await see(desk.getByText('The announcement is on its way'));
  await cloud.functions.idle();
  const titlesOf = async (student) =>
    (await student.get('/api/notifications')).body.notifications.map(({ title }) => title);
  expect(
    [await titlesOf(absent), await titlesOf(keen)].map((titles) => titles.includes('We missed you')),
  ).toEqual([true, false]);

  await link(desk, 'Bala').click();
  await see(dialog(desk).getByText('Absent', { exact: true }));
  await checkScreenAtBothWidths(desk, 'student-record');
});
