import { html } from 'hono/html';
import { listStaffIds } from '#functions/platform/caller';
import { findCurrentCode } from '../authenticator-codes';
import { DEMO_PEOPLE } from '../demo/people';
import type { Cloud } from '../types';

const FIRST_ADMIN_STEPS = html`
  <h2>Become the admin</h2>
  <ol>
    <li><a href="/">Sign up</a>. The mail with your code arrives in the inbox below.</li>
    <li>
      Run <code>npx academy grant YOUR-ADDRESS admin</code>, with the <code>--data</code> that you started
      with.
    </li>
    <li>Open <a href="/staff">/staff</a>, and enter the set-up code that it prints.</li>
    <li>Reload this page for the six digits. You need no authenticator app here.</li>
  </ol>
`;

async function staffRow({ cognito, operator }: Cloud, id: string) {
  const { email, phone_number: phone } = (await cognito.pool.find(id))?.attributes ?? {};
  if (DEMO_PEOPLE.some((person) => person.email === email)) return [];
  const code = await operator.run(() => findCurrentCode(id));
  return html`<tr>
    <td>${email ?? phone}</td>
    <td>${code ? html`<code>${code}</code>` : 'Enter the set-up code at /staff first'}</td>
  </tr>`;
}

/** The codes of staff other than the demo's. An app's own codes are refused once the academy's clock has been moved. */
export async function staffPanel(cloud: Cloud) {
  const ids = await cloud.operator.run(listStaffIds);
  if (ids.length === 0) return FIRST_ADMIN_STEPS;
  const rows = (await Promise.all(ids.map((id) => staffRow(cloud, id)))).flat();
  if (rows.length === 0) return '';
  return html`
    <h2>Your staff</h2>
    <p>
      A code works once, and changes every 30 seconds. Once you move the clock, an authenticator app's codes
      no longer work, so use these.
    </p>
    <table>
      <tr>
        <th>Who</th>
        <th>Authenticator code</th>
      </tr>
      ${rows}
    </table>
  `;
}
