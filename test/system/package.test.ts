import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { DEMO_SUBSCRIBER } from '#infra/local/demo/people';
import { apiClient, cookiesFrom } from '#test/api';
import { academy, startAcademy } from '#test/cli';
import { copyProject, install, run } from '#test/package';

/** npm installs from git by building a clone and packing it, so this tries the packed files too. */
async function gitUrlOfProject() {
  const repository = await copyProject();
  const git = (...args) =>
    run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args);
  await git('init', '--quiet');
  await git('config', 'core.compression', '0');
  await git('add', '--all');
  await git('commit', '--quiet', '--message', 'All');
  return `git+file://${repository}`;
}

const filesWithTimes = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => [name, statSync(join(folder, name)).mtimeMs]);

let installed, packageFolder, asInstalled, site, subscriber;

beforeAll(async () => {
  installed = await install(await gitUrlOfProject());
  packageFolder = join(installed.cwd, 'node_modules/isotope-academy');
  asInstalled = filesWithTimes(packageFolder);
  site = await startAcademy(installed);
  const { body } = await apiClient(site.url).post('/local/token', { email: DEMO_SUBSCRIBER });
  subscriber = apiClient(site.url, body.accessToken);
}, 900_000);
afterAll(() => site?.stop());

describe('the installed package', () => {
  it('serves the home page and its script', async () => {
    const page = await (await fetch(site.url)).text();
    const script = await fetch(site.url + /src="(\/assets\/[^"]+\.js)"/.exec(page)[1]);
    expect([script.status, script.headers.get('content-type')]).toEqual([
      200,
      expect.stringContaining('javascript'),
    ]);
  });

  it('serves the demo catalogue, down to a video', async () => {
    const courses = (await subscriber.get('/api/public/catalog')).body.streams.flatMap(
      (stream) => stream.courses,
    );
    expect(courses.length).toBeGreaterThanOrEqual(6);
    const { id } = courses.find(({ name }) => name === 'Digital Electronics');
    const { chapters } = (await subscriber.get(`/api/public/courses/${id}`)).body;
    const opened = await subscriber.post(`/api/learning/items/${chapters[0].items[0].id}/open`);
    const playlist = await fetch(site.url + opened.body.url, { headers: { cookie: cookiesFrom(opened) } });
    expect(await playlist.text()).toMatch(/^#EXTM3U/);
  });

  it('draws a demo invoice', async () => {
    const [{ id }] = (await subscriber.get('/api/orders')).body.items;
    const invoice = () => subscriber.get(`/api/orders/${id}/invoice`);
    await expect.poll(async () => (await invoice()).status, { timeout: 20_000 }).toBe(200);
    expect(Buffer.from((await invoice()).body.pdf, 'base64').toString('latin1')).toMatch(/^%PDF-/);
  });

  it('serves the local page and the checkout window', async () => {
    for (const path of ['/local', '/local/razorpay/checkout.js'])
      expect((await fetch(site.url + path)).status).toBe(200);
  });

  it('imports a course', async () => {
    writeFileSync(join(installed.cwd, 'logic.csv'), 'chapter,title,url\nProofs,Welcome,youtu.be/AAAAAAAAAAA');
    const flags = ['--stream', 'Mathematics', '--data', site.dataFolder];
    expect(await academy(['import', 'logic.csv', ...flags], installed)).toMatchObject({ code: 0 });
    expect(JSON.stringify((await subscriber.get('/api/public/catalog')).body)).toMatch(/"name":"logic"/i);
  });

  it('has written nothing inside itself', () => {
    expect(filesWithTimes(packageFolder)).toEqual(asInstalled);
  });
});
