import { expect, it } from 'vitest';
import { DAY } from '#shared/time';
import { announcementTo, batchOf } from '#test/announcements';
import { button, heading, link, PHONE, see, withBrowser } from '#test/browser';
import { withDemoCloud } from '#test/demo';
import { sentTo } from '#test/inbox';
import { checkScreenAtBothWidths } from '#test/screens';
import { arriveAs } from '#test/steps';

const cloud = withDemoCloud();
const openTab = withBrowser();

/** What the service worker asks to show for a push. Headless Chromium cannot show it. */
const shownFor = (page, message) =>
  page
    .context()
    .serviceWorkers()[0]
    .evaluate(
      (data) =>
        new Promise((resolve) => {
          self.registration.showNotification = async (title, options) => resolve({ title, ...options });
          dispatchEvent(new PushEvent('push', { data }));
        }),
      JSON.stringify(message),
    );

it('turns on push and offers, reads an announcement, unsubscribes from its mail, and ends push at logout', async () => {
  const [admin, student] = [await cloud.newUser({ roles: ['admin'] }), await cloud.newUser()];
  const groupId = await batchOf(cloud, admin, { courseId: 'ec01', students: [student] });
  const page = await openTab(cloud.url, {
    width: PHONE,
    serviceWorkers: 'allow',
    permissions: ['notifications'],
  });
  const channels = async () => (await student.get('/api/notifications/channels')).body;
  await arriveAs(page, student, '/settings');
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await page.getByLabel('Push to this device').check();
  await expect.poll(channels).toHaveProperty('pushEndpoint');
  const offers = page.getByLabel('Send me offers');
  expect(await offers.isChecked()).toBe(false);
  await offers.check();
  await see(page.getByText('You agreed on'));
  await checkScreenAtBothWidths(page, 'channels');

  const text = 'There is no class on Monday.\n\nThe notes are at https://example.com/notes.';
  const announcement = announcementTo({ kind: 'roster', groupId }, { title: 'A holiday', text });
  await admin.put(`/api/staff/announcements/${announcement.id}`, announcement);
  await cloud.functions.idle();
  const received = (await sentTo(cloud, student.email)).filter(({ subject }) => subject === 'A holiday');
  const [push, mail] = ['push', 'email'].map((channel) => received.find((each) => each.channel === channel));
  expect(await shownFor(page, { ...push, title: push.subject })).toMatchObject({
    title: 'A holiday',
    data: push.path,
  });
  await page.goto(push.path);
  expect(await link(page, 'example.com').getAttribute('href')).toBe('https://example.com/notes');
  await checkScreenAtBothWidths(page, 'announcement');

  await page.goto(mail.headers['List-Unsubscribe'].slice(1, -1));
  await see(heading(page, 'Unsubscribe?'));
  expect((await channels()).mail.isOn).toBe(true);
  await checkScreenAtBothWidths(page, 'unsubscribe');
  await button(page, 'Unsubscribe').click();
  await see(heading(page, 'You are unsubscribed'));
  const { mail: choice, pushEndpoint } = await channels();
  expect(choice.isOn).toBe(false);

  await button(page, 'Profile').click();
  await button(page, 'Logout').click();
  await button(page.getByRole('dialog', { name: 'Confirm logout' }), 'Logout').click();
  const endpoint = pushEndpoint.replace('https://', '/local/push/');
  await expect.poll(async () => (await cloud.visitor.post(endpoint)).status).toBe(410);
});

it('schedules an announcement in the console, and cancels it', async () => {
  const [admin, teacher] = [
    await cloud.newUser({ roles: ['admin'] }),
    await cloud.newUser({ roles: ['teacher'] }),
  ];
  await batchOf(cloud, admin, {
    courseId: 'ec01',
    students: [await cloud.newUser()],
    teacherIds: [teacher.id],
  });
  const page = await openTab(cloud.url, { width: PHONE });
  await arriveAs(page, teacher, '/staff/announcements');
  await button(page, 'New announcement').click();
  await see(page.getByText('To 1 student in the app'));
  await page.getByLabel('Title').fill('A holiday');
  await page.getByLabel('Message').fill('There is no class on Monday.');
  await page.getByLabel('Send it later').check();
  await page.getByLabel('When').fill(new Date(cloud.clock.now() + 2 * DAY).toISOString().slice(0, 16));
  await checkScreenAtBothWidths(page, 'composer');
  await button(page, 'Send').click();
  await button(page, 'Schedule').click();
  await link(page, 'A holiday').click();
  await checkScreenAtBothWidths(page, 'announcement-progress');
  await button(page, 'Cancel sending').click();
  await button(page, 'Yes, cancel it').click();
  await see(page.getByRole('dialog').getByText('Cancelled'));
  await button(page, 'Close').click();
  expect(await page.getByRole('row', { name: 'A holiday' }).innerText()).toMatch(/cancelled/i);
  await checkScreenAtBothWidths(page, 'announcements-console');
});
