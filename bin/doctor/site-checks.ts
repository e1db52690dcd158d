import {
  CognitoIdentityProviderClient,
  DescribeUserPoolCommand,
} from '@aws-sdk/client-cognito-identity-provider';
import { findCourse, itemsOf, listCourseCards } from '#functions/content/catalog/index';
import { pendingMigrations } from '#functions/migrations/run';
import { findAccessOf, listStaffIds } from '#functions/platform/caller';
import { sdkClient, setting } from '#functions/platform/runtime';
import { readFormat } from '#functions/platform/table/format';
import { findFailedTasks } from '#functions/platform/tasks/store';
import { FUNCTIONS } from '#infra/functions';
import { type Check, fetchWithTimeout } from './check';

const cognito = sdkClient('cognito-idp', CognitoIdentityProviderClient);

const DEPLOY = 'Run npx cdk deploy again.';

async function someMediaFile() {
  for (const { id } of await listCourseCards()) {
    const course = await findCourse(id);
    const [key] = course
      ? itemsOf(course).flatMap(({ source }) => (source.kind === 'file' ? source.key : []))
      : [];
    if (key) return key;
  }
  return undefined;
}

export const SITE_CHECKS: Check[] = [
  {
    name: 'The site serves the app',
    async run({ url }) {
      const page = await fetchWithTimeout(`${url}/about`);
      const script = /src="(\/assets\/[^"]+)"/.exec(await page.text())?.[1];
      if (!script || !(await fetchWithTimeout(url + script)).ok)
        return `A page, or its script, is missing. ${DEPLOY}`;
      return (
        !/no-cache|max-age=0/.test(page.headers.get('cache-control') ?? '') &&
        `Pages are cached, so a release would not reach everyone. ${DEPLOY}`
      );
    },
  },
  {
    name: "The PDF viewer's script is served as one",
    async run({ url }) {
      const worker = await (await fetchWithTimeout(`${url}/sw.js`)).text();
      const script = /\/assets\/[\w.-]+\.mjs/.exec(worker)?.[0];
      const page = script && (await fetchWithTimeout(url + script, { method: 'HEAD' }));
      return (
        !(page && page.headers.get('content-type')?.includes('javascript')) &&
        `Its script is missing, or not served as JavaScript, so notes cannot open. ${DEPLOY}`
      );
    },
  },
  {
    name: 'The API answers, and asks for a login',
    async run({ url }) {
      const [open, closed] = await Promise.all([
        fetchWithTimeout(`${url}/api/public/catalog`),
        fetchWithTimeout(`${url}/api/me`),
      ]);
      if (!open.ok) return `The catalogue gave ${open.status}. Read the log of the catalog function.`;
      return (
        closed.status !== 401 &&
        `/api/me gave a visitor ${closed.status}, not 401. Read the log of the auth function.`
      );
    },
  },
  {
    name: 'Login is set up',
    async run({ config }) {
      const UserPoolId = setting('USER_POOL_ID');
      if (config.auth.userPoolId !== UserPoolId)
        return `The site names another user pool than the stack's. ${DEPLOY}`;
      const { UserPool: pool } = await cognito().send(new DescribeUserPoolCommand({ UserPoolId }));
      const wired = Object.keys(pool?.LambdaConfig ?? {}).map((name) => name.toLowerCase());
      const lost = FUNCTIONS.flatMap(({ poolTriggers = [] }) => poolTriggers).filter(
        (name) => !wired.includes(name.toLowerCase()),
      );
      if (lost.length > 0)
        return `The pool has lost its triggers ${lost.join(', ')}. Set them to the auth-triggers function in Cognito's console.`;
      return (
        pool?.AdminCreateUserConfig?.AllowAdminCreateUserOnly &&
        "Sign-up is switched off. Enable self-registration in Cognito's console."
      );
    },
  },
  {
    name: 'There is an admin',
    async run() {
      const ids = await listStaffIds();
      const hasAdmin = ids.map(await findAccessOf(ids)).some(({ roles }) => roles.includes('admin'));
      return !hasAdmin && 'Sign up on the site, and run: academy grant YOUR_EMAIL admin';
    },
  },
  {
    name: 'Media is refused without a signed cookie',
    async run({ url }) {
      // S3 denies a missing file in any case, so only an existing file proves anything.
      const key = await someMediaFile();
      if (!key) return 'No lecture or notes are published to try it on. Publish a file, and check again.';
      const { status } = await fetchWithTimeout(`${url}/${key}`);
      return (
        status !== 403 &&
        `/${key} gave a visitor ${status}. Restore the trusted key group of /media/* in CloudFront.`
      );
    },
  },
  {
    name: 'The data is migrated, or soon will be',
    async run() {
      const stored = await readFormat();
      const isForgotten =
        stored && pendingMigrations(stored).length > 0 && !stored.migrateAt && !stored.cursor;
      return isForgotten && 'The end of the last deploy was not heard of. Run: academy migrate';
    },
  },
  {
    name: 'No task has failed for good',
    run: async ({ url }) =>
      (await findFailedTasks()).items.length > 0 && `Read why at ${url}/staff/dashboard, and retry it.`,
  },
];
