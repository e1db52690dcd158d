import { beforeAll, describe, expect, it } from 'vitest';
import { cookiesFrom } from '#test/api';
import { sharedCloud } from '#test/cloud';
import { openItem, outlineOf, pdf, picture } from '#test/course-files';
import { CAPTIONS, messageOf, newAuthor } from '#test/studio';

let cloud, author;
beforeAll(async () => {
  cloud = await sharedCloud();
  author = await newAuthor(cloud);
});

describe('an upload', () => {
  const start = (path, kind, size) =>
    author.send('PUT', '/uploads/00000000-0000-4000-8000-000000000000', { path, kind, size });

  it.each([
    [
      'page.html',
      'document',
      10,
      '"page.html" is of the wrong type. A file of notes or slides is .pdf, of up to 100 MB.',
    ],
    ['logo.svg', 'picture', 10, /\.jpg, \.jpeg, \.png, \.webp, of up to 20 MB/],
    ['big.pdf', 'document', 100_000_001, /is 100\.1 MB\. .* up to 100 MB/],
    ['big.MP4', 'video', 6e9, /is 6 GB\. .* up to 5 GB/],
    ['talk.pptx', 'document', 10, /PowerPoint.*Export it as PDF/],
    ['none.vtt', 'captions', 0, /is empty/],
    ['../up.pdf', 'document', 10, /outside the course folder/],
  ])('of %s is refused before it begins', async (path, kind, size, message) => {
    expect(await messageOf(start(path, kind, size))).toMatch(message);
  });

  it('is refused if its name takes more bytes than a key holds', async () => {
    expect(await messageOf(start(`${'📘'.repeat(290)}.pdf`, 'document', 10))).toMatch(/Use a shorter name/);
  });

  it('is refused if more arrives than was announced', async () => {
    const { url } = (await start('small.pdf', 'document', 4)).body;
    const etag = (await fetch(url, { method: 'PUT', body: 'more than four' })).headers.get('etag');
    const finish = { path: 'small.pdf', etags: [etag] };

    expect(
      await messageOf(author.send('PUT', '/uploads/00000000-0000-4000-8000-000000000000/finish', finish)),
    ).toMatch(/did not arrive as it was announced/);
  });

  it.each([
    ['_1', 'notes', 'page.pdf', /is not a PDF/],
    ['', 'poster', 'page.png', /not a whole JPEG/],
    ['_1_1', 'captions', 'page.vtt', /Line 1: The file holds no captions/],
  ])('that is a page in disguise is refused as %s %s', async (suffix, slot, name, message) => {
    const { id } = await author.newCourse();

    expect(await messageOf(author.attach(id + suffix, slot, name, '<script>alert(1)</script>'))).toMatch(
      message,
    );
  });

  it('cannot run as a page even where it passes for its type', async () => {
    const { id } = await author.newCourse();
    const script = '<script>alert(1)</script>';
    await author.attach(`${id}_1`, 'notes', 'n.pdf', Buffer.concat([await pdf(2), Buffer.from(script)]));
    await author.attach(`${id}_1_1`, 'captions', 'c.hi.srt', CAPTIONS + script);
    await author.attach(id, 'poster', 'p.png', Buffer.concat([await picture('red'), Buffer.from(script)]));
    await author.publish(id);
    const { url } = (await start('raw.pdf', 'document', 4)).body;

    const opened = await cloud.visitor.post(`/api/learning/items/${id}_1_1/open`);
    const served = [
      await (await openItem(cloud, `${id}_1_n`)).get(),
      await fetch(cloud.url + opened.body.captions[0].url, { headers: { cookie: cookiesFrom(opened) } }),
      await fetch(cloud.url + (await outlineOf(cloud, id)).poster),
    ];
    expect(
      served.map(({ headers }) =>
        ['content-type', 'content-security-policy', 'x-content-type-options'].map((name) =>
          headers.get(name),
        ),
      ),
    ).toEqual(
      ['application/pdf', 'text/vtt; charset=utf-8', 'image/jpeg'].map((type) => [
        type,
        "default-src 'none'; sandbox",
        'nosniff',
      ]),
    );
    expect(opened.body.captions[0].language).toBe('hi');
    expect(await served[2].text()).not.toContain(script);
    const raw = await author.upload('raw.txt', script, 'table');
    const rawKey = /\/(uploads\/studio\/)/.exec(url)[1] + raw.batch;
    expect(await (await fetch(`${cloud.url}/${rawKey}`)).text()).not.toContain(script);
  });
});
