import { DEMO_PASSWORD } from '#infra/local/demo/people';
import { button, capture, dialog, link, type Open, type Scenes } from './browser';

async function openPerson(open: Open, name: string) {
  const page = await open('admin', '/staff/people');
  await link(page, name).click();
  return page;
}

async function fillRoleForm(open: Open) {
  const page = await openPerson(open, 'Demo Student');
  await button(page, 'Change roles').click();
  await dialog(page)
    .getByRole('checkbox', { name: /author/i })
    .check();
  await dialog(page).getByLabel('Reason').fill('Joins us as a teacher');
  return page;
}

export const OPERATOR_SCENES: Scenes = {
  'images/dashboard': async (open) => capture(await open('admin', '/staff/dashboard'), 'Launch checklist'),

  async 'images/import-students'(open) {
    const page = await open('admin', '/staff/people');
    await link(page, 'Import students').click();
    const sheet = `name,email,product,expires
Asha (fictional),asha@example.com,Data Structures,lifetime
Ravi (fictional),ravi@example.com,Data Structures,lifetime
Mira (fictional),mira.example.com,Data Structures,lifetime`;
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'students.csv', mimeType: 'text/csv', buffer: Buffer.from(sheet) });
    return capture(page, 'Import the other rows');
  },

  'images/plans': async (open) => capture(await open('admin', '/staff/selling'), 'Fuel plans'),

  async 'images/coupon'(open) {
    const page = await open('admin', '/staff/selling?tab=coupons');
    await button(page, 'Add a coupon').click();
    await dialog(page).getByLabel(/^Code/).fill('DIWALI20');
    await dialog(page).getByLabel('Percent off').fill('20');
    return capture(page, 'Percent off');
  },

  'images/site': async (open) =>
    capture(await open('admin', '/staff/site', { viewport: { width: 1280, height: 600 } }), 'Add a teacher'),

  'images/home-sections': async (open) =>
    capture(await open('admin', '/staff/site?tab=home'), 'Latest lectures'),

  'images/sales-page': async (open) =>
    capture(await open('admin', '/ec/01-digital-electronics'), 'What you will learn'),

  async 'images/brand'(open) {
    const page = await open('admin', '/staff/site?tab=brand', { viewport: { width: 1280, height: 760 } });
    await page.getByLabel('Name', { exact: true }).fill('Lakshya GATE Classes');
    await page.getByLabel('Colour', { exact: true }).fill('#1c5fd4');
    await page.getByLabel('Tagline').fill('Crack GATE, one topic at a time.');
    return capture(page, 'A shared link');
  },

  async 'images/support'(open) {
    const page = await open('support', '/staff/support', { viewport: { width: 1280, height: 560 } });
    await link(page, 'Demo Subscriber').click();
    return capture(page, 'Mark as closed');
  },

  'images/person': async (open) => capture(await openPerson(open, 'Demo Subscriber'), 'Give Fuel'),

  'images/roles': async (open) => capture(await fillRoleForm(open), 'An admin may do everything'),

  async 'images/authenticator'(open) {
    const admin = await fillRoleForm(open);
    await dialog(admin).locator('button[type=submit]').click();
    await admin.getByText('Pass this set-up code on').waitFor();

    // A login by token would skip the authenticator.
    const page = await open('visitor', '/login', { viewport: { width: 1280, height: 500 } });
    const password = page.getByLabel('Password', { exact: true });
    await page.locator('form', { has: password }).getByLabel('Email').fill('student@example.com');
    await password.fill(DEMO_PASSWORD);
    await password.press('Enter');
    await button(page, 'Profile').waitFor();
    await page.goto('/staff');
    return capture(page, 'Set-up code');
  },
};
