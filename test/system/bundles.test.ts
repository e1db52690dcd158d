import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { loadOrder, saveOrder } from '#functions/commerce/orders/store';
import { deleteFilesUnder } from '#functions/platform/files';
import { transact } from '#functions/platform/table/index';
import { enqueue, findTask } from '#functions/platform/tasks/store';
import { buildBundles, METAFILES, SECRETS_FUNCTION } from '#infra/aws/bundles';
import { FALLBACK_FUNCTION, FUNCTIONS } from '#infra/functions';
import { PAGE_PARAMETERS, SHELL_PATH } from '#shared/discovery/pages/rendering';
import { HOUR } from '#shared/time';
import { giveCoins, importTestCourse, sit } from '#test/attempts';
import { environmentOf } from '#test/bundled';
import { newCloud } from '#test/cloud';
import { outlineOf, picture } from '#test/course-files';
import { publishSample } from '#test/courses';
import { buy, newBuyer, order } from '#test/payments';
import { copyOfFolder, scratchFolder } from '#test/scratch';
import { newAuthor } from '#test/studio';
import { contentsOf, hasLibrary } from './bundle-contents';

/** These carry sharp's packages, with its WebAssembly build in place of a native one. */
const DRAWING = ['long-tasks', 'studio'];

/** Copied, because within the checkout a bundle could fall back on its `node_modules`. */
function copyBundles(from) {
  const folder = copyOfFolder(from);
  const metafiles = new Map(JSON.parse(readFileSync(join(folder, METAFILES), 'utf8')));
  return { folderOf: (name) => join(folder, name), metafiles };
}

let bundles;
beforeAll(() => {
  const { SYNTHESISED_BUNDLES: built } = process.env;
  bundles = built ? copyBundles(built) : buildBundles(FUNCTIONS, scratchFolder());
});

/** Prints an expression of `handler` from a new process, which has no `node_modules` to fall back on. */
async function evaluate(name, expression, settings = {}) {
  const cwd = scratchFolder();
  const bundle = pathToFileURL(join(bundles.folderOf(name), 'index.mjs')).href;
  writeFileSync(
    join(cwd, 'run.mjs'),
    `import { handler } from '${bundle}'; console.log(JSON.stringify(${expression}));`,
  );
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([key]) => key.startsWith('AWS_'))),
    ...settings,
  };
  const { stdout } = await promisify(execFile)(process.execPath, ['run.mjs'], { cwd, env });
  return JSON.parse(stdout.trim().split('\n').at(-1));
}

const sourcesOf = (name, which = 'all') => contentsOf(bundles.metafiles.get(name))[which];

describe.each([...FUNCTIONS.map(({ name }) => name), SECRETS_FUNCTION])('the bundle of %s', (name) => {
  it('loads as an ES module outside the checkout and exports its handler', async () => {
    expect(await evaluate(name, 'typeof handler')).toBe('function');
  });

  it('holds no native code, nothing of the local cloud and no CDK', () => {
    const forbidden = /\.node$|^infra\/local\/|node_modules\/(aws-cdk-lib|dynalite|s3rver)\//;

    const files = readdirSync(bundles.folderOf(name), { recursive: true, withFileTypes: true });

    expect(
      files
        .filter((file) => file.isFile() && !/\.(mjs|woff|trie|wasm)$|^compile-message\.cjs$/.test(file.name))
        .filter((file) => !(file.parentPath.includes('node_modules') && DRAWING.includes(name)))
        .map((file) => file.name),
    ).toEqual([]);
    expect(files.filter((file) => /\.(node|so|dylib|dll)(\.\d+)*$/.test(file.name))).toEqual([]);
    for (const file of Object.keys(bundles.metafiles.get(name).outputs))
      expect(readFileSync(join(bundles.folderOf(name), basename(file)), 'utf8')).not.toMatch(/\.node["'`]\)/);
    expect(sourcesOf(name).filter((source) => forbidden.test(source))).toEqual([]);
  });

  it('holds the whole contract only if it publishes it', () => {
    expect(sourcesOf(name).includes('shared/api/contract.ts')).toBe(name === FALLBACK_FUNCTION);
  });
});

const holding = (library, which) =>
  FUNCTIONS.map(({ name }) => name).filter((name) => hasLibrary(sourcesOf(name, which), library));

it.each([
  ['razorpay', 'orders'],
  ['@aws-sdk/client-s3', 'orders'],
  ['@aws-sdk/client-s3', 'account'],
  ['@aws-sdk/client-s3', 'support'],
  ['libphonenumber-js', 'account'],
  ['fontkit', 'account'],
  ['fontkit', 'orders'],
  ['fontkit', 'staff'],
  ['@aws-sdk/client-ssm', 'learning'],
  ['@aws-sdk/client-cognito-identity-provider', 'auth'],
  ['@aws-sdk/client-cognito-identity-provider', 'privacy'],
  ['otpauth', 'auth'],
  ['ts-fsrs', 'study'],
  ['@aws-sdk/client-s3', 'study'],
  ['@aws-sdk/client-s3', 'practice'],
  ['@aws-sdk/client-s3', 'search'],
  ['entities', 'site'],
])('loads %s in %s only for the calls that use it', (library, name) => {
  expect(holding(library)).toContain(name);
  expect(holding(library, 'atStart')).not.toContain(name);
});

it.each(['grading', 'study', 'practice', 'doubts'])('starts %s without S3 or the text parsers', (name) => {
  const heavy = ['@aws-sdk/client-s3', 'htmlparser2', 'markdown-it', 'katex'];
  expect(heavy.filter((library) => hasLibrary(sourcesOf(name, 'atStart'), library))).toEqual([]);
});

it('names web streams only in the renderer, and in libraries that check whether they exist', () => {
  const sources = new Set(FUNCTIONS.flatMap(({ name }) => sourcesOf(name)));
  const naming = [...sources].filter(
    (file) => existsSync(file) && /\bReadableStream\b/.test(readFileSync(file, 'utf8')),
  );

  expect(naming.filter((file) => !/node_modules\/(@smithy|@aws-sdk|axios)\//.test(file))).toEqual([
    'dist/renderer/index.js',
  ]);
});

it("keeps Razorpay's SDK and the PDF library out of the bundles that do not use them", () => {
  expect(holding('razorpay')).toEqual(['orders', 'order-sweep']);
  expect(holding('pdfkit')).toEqual(['certificate-pages', 'long-tasks']);
  expect(holding('fontkit').toSorted()).toEqual([
    'account',
    'admin',
    'certificate-pages',
    'finance',
    'long-tasks',
    'orders',
    'staff',
  ]);
  expect(holding('@cantoo/pdf-lib')).toEqual(DRAWING);
  expect(holding('@resvg')).toEqual(['certificate-pages']);
});

describe('a bundle that knows only its environment', () => {
  let cloud, course;
  beforeAll(async () => {
    cloud = await newCloud();
    course = await publishSample(cloud);
  });
  afterAll(() => cloud.stop());

  function invoke(name, event) {
    const context = `{ functionName: '${name}', getRemainingTimeInMillis: () => 15000 }`;
    return evaluate(
      name,
      `(await handler(${JSON.stringify(event)}, ${context})) ?? null`,
      environmentOf(cloud, name),
    );
  }

  async function call(name, method, path, headers = {}, body) {
    const reply = await invoke(name, {
      version: '2.0',
      rawPath: path,
      headers: { 'x-origin-secret': cloud.address.settings.ORIGIN_SECRET, ...headers },
      body: JSON.stringify(body),
      requestContext: { http: { method } },
    });
    return { ...reply, body: JSON.parse(reply.body) };
  }

  it("opens an order through Razorpay's SDK", async () => {
    const student = await newBuyer(cloud);
    const { body } = await call(
      'orders',
      'POST',
      '/api/orders',
      { authorization: `Bearer ${student.token}` },
      { planId: 'thorium' },
    );

    expect(body).toEqual(await order(student, 'thorium'));
  });

  it("formats a message's values, with the compiler that it carries", async () => {
    const { token } = await cloud.newUser();
    const path = `/api/learning/items/${course.id}_2_1/open`;
    const { body } = await call('learning', 'POST', path, { authorization: `Bearer ${token}` });

    expect(body.error.message).toBe('Get Fuel to access this.');
  });

  it('draws the very same invoice, with the fonts that it carries', async () => {
    const student = await newBuyer(cloud, { name: 'अनन्या ஸ்ரீ' });
    const { id, invoice } = await buy(cloud, student, 'coins100');
    const download = async () => (await student.get(`/api/orders/${id}/invoice`)).body.pdf;
    const drawnFromSource = await download();

    // With the cloud's clock behind, the task is due for the bundle alone.
    cloud.clock.advance(-HOUR);
    const taskId = await cloud.run(async () => {
      const task = enqueue('issueInvoice', { orderId: id }, { at: Date.now() });
      await deleteFilesUnder('invoices/');
      await transact([task, saveOrder(await loadOrder(id), { invoice: { ...invoice, state: 'preparing' } })]);
      return task.action.Put.Item.id;
    });
    await invoke('long-tasks', { id: taskId });
    cloud.clock.advance(HOUR);

    expect((await cloud.run(() => findTask(taskId)))?.lastError).toBeUndefined();
    expect(atob(drawnFromSource)).toMatch(/NotoSansTamil/);
    expect(await download()).toBe(drawnFromSource);
  });

  it('draws the very same certificate, as an image and as a PDF', async () => {
    const [{ id: courseId }, student] = [await importTestCourse(cloud), await cloud.newUser()];
    await giveCoins(cloud, student.id, 60);
    const { body: bought } = await student.post('/api/certifications', { courseId });
    const { certificate } = await sit(cloud, student, { ...bought, name: 'লক্ষ্মী శ్రీ' }, 10);

    for (const rawPath of [certificate.imageUrl, certificate.pdfUrl]) {
      const headers = { 'x-origin-secret': cloud.address.settings.ORIGIN_SECRET };
      const fromSource = Buffer.from(await (await fetch(cloud.url + rawPath)).arrayBuffer());
      const { statusCode, body } = await invoke('certificate-pages', { rawPath, headers });
      expect([statusCode, fromSource.equals(Buffer.from(body, 'base64'))]).toEqual([200, true]);
    }
  });

  it("draws a course's poster with sharp's WebAssembly build", async () => {
    const author = await newAuthor(cloud);
    const { id } = await author.newCourse();
    const uploaded = await author.upload('cover.png', await picture('red'), 'picture');
    const headers = { authorization: `Bearer ${author.token}` };

    const { body } = await call('studio', 'PUT', `/api/staff/studio/files/${id}`, headers, {
      ...uploaded,
      slot: 'poster',
    });

    expect(body).toEqual({});
    const poster = await (await fetch(cloud.url + (await author.course(id)).poster.url)).arrayBuffer();
    expect(await sharp(poster).metadata()).toMatchObject({ format: 'jpeg', width: 480, height: 270 });
  });

  it("renders a course's page", async () => {
    const { path, name } = await outlineOf(cloud, course.id);
    const { body } = await invoke('pages', {
      rawPath: SHELL_PATH,
      queryStringParameters: { [PAGE_PARAMETERS.path]: path },
      headers: { 'x-origin-secret': cloud.address.settings.ORIGIN_SECRET },
    });

    expect(body).toMatch(new RegExp(`<h1[^>]*>${name}</h1>`));
  });

  it('reads the catalogue', async () => {
    const { body } = await call('catalog', 'GET', '/api/public/catalog');

    expect(body.streams.find(({ id }) => id === 'zz').courses).toMatchObject([{ id: course.id }]);
  });

  it("checks a student's token and signs cookies that open a paid lecture", async () => {
    const { token } = await cloud.newUser({ fuelDays: 1 });
    const path = `/api/learning/items/${course.id}_2_1/open`;
    const { body, cookies } = await call('learning', 'POST', path, { authorization: `Bearer ${token}` });
    const cookie = cookies.map((each) => each.split(';')[0]).join('; ');

    expect((await fetch(cloud.url + body.url, { headers: { cookie } })).status).toBe(200);
  });

  it('refuses a call that did not come through the CDN', async () => {
    const reply = await call('catalog', 'GET', '/api/public/catalog', { 'x-origin-secret': undefined });

    expect(reply.statusCode).toBe(403);
  });
});
