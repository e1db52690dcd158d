import { DomUtils, parseDocument } from 'htmlparser2';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { PUBLIC_CACHE_CONTROL } from '#shared/api/http';
import { coursePath } from '#shared/content/catalog/paths';
import { newCloud } from '#test/cloud';
import { publishSample, republish } from '#test/courses';
import { importTest, windowFrom } from '#test/tests';

const NAME = `</script></title><b>"A&B"</b> $& $' नियम`;
const [FREE_VIDEO, PAID_VIDEO] = ['freefreefre', 'paidpaidpai'];

let cloud, course, outline;
beforeAll(async () => {
  cloud = await newCloud();
  course = await publishSample(cloud, (made) => {
    for (const item of made.chapters.flatMap(({ items }) => items).filter(({ kind }) => kind === 'lecture'))
      item.source = { kind: 'youtube', youtubeId: item.paid ? PAID_VIDEO : FREE_VIDEO };
    return { ...made, name: NAME };
  });
  outline = (await cloud.visitor.get(`/api/public/courses/${course.id}`)).body;
});
afterAll(() => cloud.stop());

async function open(path, headers = {}) {
  const reply = await fetch(cloud.url + path, { redirect: 'manual', headers });
  const html = await reply.text();
  const page = parseDocument(html);
  const all = (tag, attributes = {}) =>
    DomUtils.findAll(
      ({ name, attribs }) =>
        name === tag && Object.entries(attributes).every(([key, value]) => attribs[key] === value),
      page.children,
    );
  const texts = (tag, attributes) => all(tag, attributes).map(DomUtils.textContent);
  return {
    html,
    all,
    texts,
    status: reply.status,
    headers: reply.headers,
    preview: (name) => all('meta', { property: `og:${name}` })[0]?.attribs.content,
    schema: () => JSON.parse(texts('script', { type: 'application/ld+json' })[0]),
  };
}

it('renders every page of the sitemap, with its tags and nothing still loading', async () => {
  await importTest(cloud, windowFrom(cloud));
  const sitemap = await (await fetch(`${cloud.url}/sitemap.xml`)).text();
  const urls = Array.from(sitemap.matchAll(/<loc>(.*?)<\/loc>/g), ([, url]) => url);

  expect(urls.length).toBeGreaterThan(10);
  for (const url of urls) {
    const page = await open(url.replace(cloud.url, ''));
    expect(
      {
        status: page.status,
        cache: page.headers.get('cache-control'),
        titles: page.all('title').filter(({ parent }) => parent.name === 'head').length,
        headings: page.texts('h1').length,
        canonical: page.all('link', { rel: 'canonical' }).map(({ attribs }) => attribs.href),
        description: page.all('meta', { name: 'description' })[0]?.attribs.content,
        image: page.preview('image'),
        schemaUrl: page.schema().url,
      },
      url,
    ).toEqual({
      status: 200,
      cache: PUBLIC_CACHE_CONTROL,
      titles: 1,
      headings: 1,
      canonical: [url],
      description: expect.stringMatching(/\w/),
      image: expect.stringMatching(/^https?:/),
      schemaUrl: expect.stringContaining(cloud.url),
    });
    expect(page.html, url).not.toContain(PAID_VIDEO);
    expect(
      page.all('script').filter(({ attribs }) => !attribs.src && !attribs.type),
      url,
    ).toEqual([]);
  }
});

it('keeps a name as text in the title, the heading, the tags and the data', async () => {
  const page = await open(outline.path);

  expect(page.texts('title')).toEqual([`${NAME} | Isotope Academy`]);
  expect(page.texts('h1')).toEqual([NAME]);
  expect(page.preview('title')).toBe(NAME);
  expect(page.schema()).toMatchObject({ '@type': 'Course', name: NAME });
  expect(JSON.parse(page.texts('script', { id: 'page-data' })[0]).queries).toContainEqual({
    key: ['course', course.id],
    data: outline,
  });
  expect(page.all('b')).toEqual([]);
});

it('describes a course that has no description by what it holds', async () => {
  const { courseId } = await importTest(cloud);
  const { name, path } = (await cloud.visitor.get(`/api/public/courses/${courseId}`)).body;
  const page = await open(path);

  expect(page.preview('description')).toBe(`${name}: 1 test at Isotope Academy.`);
});

it('shows a visitor no balance that would never load', async () => {
  expect((await open('/coins')).texts('main')[0]).not.toContain('Your balance');
});

it('gives a subscriber the same page as a visitor', async () => {
  const student = await cloud.newUser({ name: 'Asha Rao', fuelDays: 30 });
  const { path, name } = outline.chapters[1].items[0];
  const page = await open(path, { authorization: `Bearer ${student.token}` });

  expect(page.schema()).toMatchObject({ '@type': 'VideoObject', name, isAccessibleForFree: false });
  for (const secret of [PAID_VIDEO, 'Asha', student.id]) expect(page.html).not.toContain(secret);
});

it.each([
  '/nothing-here',
  '/wp-login.php',
  '/zz/99-no-such-course',
  '/zz/01/01/99',
  '/zz/01/notes/02',
  '/zz/01/tests/01/01',
  '/zz/99/quiz/01',
  '/zz/99/certification',
  '/faculty/nobody',
  '/bundles/nothing',
  '/home/No%20Such%20Stream',
  '/%zz',
  '//example.com',
])('answers %s with a 404 that still starts the app', async (path) => {
  const page = await open(path);

  expect(page.status).toBe(404);
  expect(page.texts('script', { id: 'page-data' })).toHaveLength(1);
});

it.each(['/account', '/login/continue', '/staff/site', '/search?q=a', '/zz/01/quiz/01'])(
  'leaves %s to the browser',
  async (path) => {
    const page = await open(path);

    expect([page.status, page.texts('div', { id: 'root' })]).toEqual([200, ['']]);
  },
);

it('shows a publication, and redirects the old slug unless that would lose a query', async () => {
  const made = await publishSample(cloud);
  const renamed = { ...made, name: 'Another name' };
  await republish(cloud, renamed);

  const old = await open(coursePath(made));
  expect([old.status, old.headers.get('location')]).toEqual([301, coursePath(renamed)]);
  const withQuery = await open(`${coursePath(made)}?comment=1`);
  expect([withQuery.status, withQuery.texts('h1')]).toEqual([200, ['Another name']]);
  expect(withQuery.preview('url')).toBe(cloud.url + coursePath(renamed));
});

it.each([
  ['the table fails', 'public, max-age=0, s-maxage=5'],
  ['the function fails', 'no-cache'],
])('serves the plain shell when %s', async (cause, cacheControl) => {
  const { invoke } = cloud.functions;
  onTestFinished(() => {
    cloud.functions.invoke = invoke;
    cloud.databaseFaults.plan = undefined;
  });
  if (cause === 'the function fails') cloud.functions.invoke = () => Promise.reject(new Error('Throttled.'));
  else
    cloud.databaseFaults.plan = (_, input) =>
      JSON.stringify(input).includes(course.id) ? 'crash' : undefined;
  const page = await open(outline.path);

  expect([page.status, page.headers.get('cache-control')]).toEqual([200, cacheControl]);
  expect(page.html).toBe((await open('/index.html')).html);
});
