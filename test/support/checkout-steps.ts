import { apiClient } from './api';
import { button, heading, see } from './browser';
import { ADDRESS } from './payments';
import { logIn, registered, storeLogin } from './steps';

export const sandbox = (page) => page.getByRole('dialog', { name: 'Payment sandbox' });

export const billOf = (page) =>
  page
    .getByRole('table', { name: 'Bill' })
    .locator('tr')
    .evaluateAll((rows) => rows.map(({ cells }) => `${cells[0].textContent} ${cells[1].textContent}`));

/** A student with an address. `byPassword` is for a test that logs out, or outlasts the token's hour. */
export async function logInBuyer(cloud, page, { byPassword = false, ...address } = {}) {
  const { email, id } = await registered(cloud);
  const student = await cloud.newUser({ email });
  await student.put('/api/me/address', { ...ADDRESS, ...address });
  await (byPassword ? logIn(page, email) : storeLogin(page, student));
  const { accessToken } = await page.evaluate(() => JSON.parse(localStorage.getItem('login')));
  return { email, id, ...apiClient(cloud.url, accessToken) };
}

export async function payByUpi(page) {
  await button(page, 'UPI').click();
  await button(sandbox(page), 'Pay').click();
  await see(heading(page, 'Payment successful'));
}

export async function applyCoupon(page, code) {
  await page.getByLabel('Coupon code').fill(code);
  await button(page, 'Apply').click();
}
