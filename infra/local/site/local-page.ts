import { html, raw } from 'hono/html';
import { currentCodeOf } from '../authenticator-codes';
import { DEMO_PASSWORD, DEMO_PEOPLE } from '../demo/people';
import type { Message } from '../inbox';
import { sandboxPanel } from '../razorpay/panel';
import type { Cloud } from '../types';
import { clockPanel } from './clock';
import { staffPanel } from './staff-panel';

const MESSAGES_SHOWN = 30;

const STYLE = `
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
  body { max-width: 46rem; margin: 0 auto; padding: 1rem; overflow-wrap: anywhere; }
  table { width: 100%; border-collapse: collapse; }
  th, td { padding: 0.5rem 0.5rem 0.5rem 0; border-bottom: 1px solid #8886; text-align: left; }
  article { margin: 1rem 0; padding: 0 1rem 1rem; border: 1px solid #8886; border-radius: 0.5rem; }
  button, select { min-height: 44px; font: inherit; overflow-wrap: normal; }
  h3 { margin-bottom: 0; }
  iframe { width: 100%; height: 12rem; border: 0; border-radius: 0.25rem; background: white; color-scheme: light; }
`;

async function demoRow({ cognito, operator }: Cloud, { email, about, roles }: (typeof DEMO_PEOPLE)[number]) {
  const user = await cognito.pool.find(email);
  const code = user && roles && (await operator.run(() => currentCodeOf(user.id)));
  return html`<tr>
    <td><code>${email}</code></td>
    <td>${about}${code && html`. Authenticator code: <code>${code}</code>`}</td>
  </tr>`;
}

const demoLogins = async (cloud: Cloud) => html`
  <h2>Demo logins</h2>
  <p>
    These people are fictional. Their password is <code>${DEMO_PASSWORD}</code>. A code works once, and
    changes every 30 seconds.
  </p>
  <table>
    <tr>
      <th>E-mail</th>
      <th>Who</th>
    </tr>
    ${await Promise.all(DEMO_PEOPLE.map((person) => demoRow(cloud, person)))}
  </table>
`;

/** A mail is HTML, so it is shown in a sandboxed frame that runs no scripts and opens links in this tab. */
const mailBody = ({ subject = '', body }: Message) => html`
  <iframe
    title="${subject}"
    sandbox="allow-top-navigation-by-user-activation"
    srcdoc="${`<base target="_top"><body style="font-family: system-ui, sans-serif">${body}`}"
  ></iframe>
`;

const message = (sent: Message) => html`
  <article>
    <h3>${sent.subject ?? 'SMS'}</h3>
    <p>
      ${sent.channel === 'push' ? 'Push to' : 'To'} ${sent.to},
      ${new Date(sent.sentAt).toLocaleString('en-IN')}
    </p>
    ${sent.channel === 'email' ? mailBody(sent) : html`<p>${sent.body}</p>`}
    ${sent.path && html`<p><a href="${sent.path}">Open</a></p>`}
    ${sent.attachments && html`<p>Attached: ${sent.attachments.join(', ')}</p>`}
  </article>
`;

export async function localPage(cloud: Cloud) {
  const { webConfig, inbox, cognito, razorpay } = cloud;
  const messages = (await inbox.newestFirst()).slice(0, MESSAGES_SHOWN);
  const hasDemo = await cognito.pool.find(DEMO_PEOPLE[0].email);
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="/favicon.svg" />
        <title>Local cloud | ${webConfig.brand.name}</title>
        <style>${raw(STYLE)}</style>
      </head>
      <body>
        <main>
          <h1>Local cloud</h1>
          <p><a href="/">Open the academy</a>. This page is not part of a deployed academy.</p>
          ${hasDemo && (await demoLogins(cloud))} ${await staffPanel(cloud)} ${clockPanel(cloud)}
          ${razorpay && (await sandboxPanel(razorpay))}
          <h2>Inbox</h2>
          <p>Every message that the academy sends arrives here, newest first. <a href="/local">Refresh</a></p>
          ${messages.length > 0 ? messages.map(message) : html`<p>Nothing yet. Sign up to get your first mail.</p>`}
        </main>
      </body>
    </html>`;
}
