import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { put, transact } from '#functions/platform/table/index';
import { SETTING_OUTPUTS } from '#infra/outputs';
import { MINUTE } from '#shared/time';
import { academy } from '#test/cli';
import { newCloud } from '#test/cloud';
import { publishSample } from '#test/courses';
import { FORUM } from '#test/forum';
import { buy, deliver, newBuyer, signed } from '#test/payments';
import { scratchFolder } from '#test/scratch';

let cloud;
beforeAll(async () => (cloud = await newCloud({ config: { forum: { url: FORUM } } })));
afterAll(() => cloud.stop());

const run = (args, input = '') => academy([...args, '--data', cloud.dataFolder], { input });
const failuresIn = ({ stdout }) =>
  Array.from(stdout.matchAll(/^FAIL +(.*)\n +(.*)/gm), ([, name, cure]) => `${name}: ${cure}`);

it('tells a new operator what is wrong, and finds nothing once each cure is followed', async () => {
  Object.assign(cloud.account, { isSandboxed: true, concurrentExecutions: 10 });
  const sick = await run(['doctor']);
  expect([sick.code, ...failuresIn(sick)]).toEqual([
    1,
    expect.stringMatching(/admin: .*academy grant/),
    expect.stringMatching(/^Media .*Publish a file/),
    'The secrets are set: Run: academy secrets set forum-secret',
    expect.stringMatching(/^SES .*production access/),
    expect.stringMatching(/^Text messages .*production access/),
    expect.stringMatching(/^Lambda .*Only 10 functions/),
    expect.stringContaining(`${cloud.url}/api/webhooks/razorpay`),
  ]);

  const owner = await newBuyer(cloud);
  Object.assign(cloud.account, { isSandboxed: false, concurrentExecutions: 1000 });
  await Promise.all([
    run(['grant', owner.email.toUpperCase(), 'admin']),
    run(['secrets', 'set', 'forum-secret'], 'shh\n'),
    publishSample(cloud),
  ]);
  await buy(cloud, owner, 'coins100');
  const well = await run(['doctor']);
  expect([well.code, failuresIn(well)]).toEqual([0, []]);

  const [revoking, unknown] = await Promise.all([
    run(['grant', owner.email, 'admin', '--revoke']),
    run(['grant', 'nobody@example.com', 'author']),
  ]);
  expect([revoking.stderr, unknown.stderr]).toEqual([
    expect.stringContaining('is the last admin'),
    expect.stringContaining('Sign up at'),
  ]);
});

it('keeps the previous webhook secret, and never prints one', async () => {
  const [empty, set] = [
    await run(['secrets', 'set', 'razorpay-webhook-secret']),
    await run(['secrets', 'set', 'razorpay-webhook-secret'], 'a new one'),
  ];
  cloud.clock.advance(6 * MINUTE);
  const body = JSON.stringify({ event: 'account.updated', payload: {} });
  const statuses = [];
  for (const webhook of [signed(body), signed(body, 'a new one'), signed(body, 'another')])
    statuses.push((await deliver(cloud, webhook)).status);

  expect([empty.code, set.code, ...statuses]).toEqual([1, 0, 200, 200, 401]);
  expect(set.stdout + set.stderr).not.toContain('a new one');
});

it.each([
  ['over 4 KB', 'é'.repeat(2049)],
  ['with double braces', 'a{{b}}c'],
])('refuses a secret %s, as SSM would, before it changes anything', async (_, secret) => {
  expect(await run(['secrets', 'set', 'razorpay-webhook-secret'], secret)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Nothing was changed'),
  });
});

it("imports into a deployed stack, found by CloudFormation's outputs", async () => {
  const { settings, endpoint, s3 } = cloud.address;
  const outputs = {
    SiteUrl: cloud.url,
    ...Object.fromEntries(Object.entries(SETTING_OUTPUTS).map(([key, name]) => [key, settings[name]])),
  };
  const members = Object.entries(outputs).map(
    ([key, value]) => `<member><OutputKey>${key}</OutputKey><OutputValue>${value}</OutputValue></member>`,
  );
  const xml = `<DescribeStacksResponse><DescribeStacksResult><Stacks><member><Outputs>${members.join('')}</Outputs></member></Stacks></DescribeStacksResult></DescribeStacksResponse>`;
  const cloudFormation = createServer((_, reply) => reply.end(xml)).listen(0, '127.0.0.1');
  onTestFinished(() => void cloudFormation.close());
  await once(cloudFormation, 'listening');
  const table = join(scratchFolder(), 'logic.csv');
  writeFileSync(table, 'chapter,title,url\nProofs,Welcome,youtu.be/AAAAAAAAAAA');
  const env = {
    ...process.env,
    AWS_ACCESS_KEY_ID: s3.credentials.accessKeyId,
    AWS_SECRET_ACCESS_KEY: s3.credentials.secretAccessKey,
    AWS_ENDPOINT_URL: endpoint,
    AWS_ENDPOINT_URL_S3: s3.endpoint,
    AWS_ENDPOINT_URL_CLOUDFORMATION: `http://127.0.0.1:${cloudFormation.address().port}`,
  };
  const { code, stderr } = await academy(
    ['import', table, '--course', 'Logic', '--stream', 'Mathematics', '--stack', 'academy-prod'],
    { env },
  );

  expect([code, stderr]).toEqual([0, expect.any(String)]);
  expect(JSON.stringify((await cloud.visitor.get('/api/public/catalog')).body)).toContain('"Logic"');
});

it("serves nothing from a later release's data", async () => {
  const later = await newCloud();
  onTestFinished(() => later.stop());
  await later.run(() => transact([put({ pk: 'TABLE', sk: 'FORMAT', type: 'format', version: 99 })]));

  expect((await later.visitor.get('/api/public/catalog')).status).toBe(500);
  expect((await academy(['doctor', '--data', later.dataFolder])).stderr).toContain(
    'This data is in format 99',
  );
});
