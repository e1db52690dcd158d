import { afterAll, beforeAll, expect, it } from 'vitest';
import { FUNCTIONS } from '#infra/functions';
import { certificatePaths } from '#shared/assessment/certificates/public-id';
import { importTestCourse } from '#test/attempts';
import { ADDRESS, buy } from '#test/payments';
import { failedTasks, newAcademy } from './academy';
import { send } from './requests';
import { sample } from './sampling';
import { BAD_ESCAPES, ODD_TEXTS } from './spoils';

let academy, cloud, student;
beforeAll(async () => {
  academy = await newAcademy(['student']);
  [student] = academy.students;
  cloud = academy.cloud;
});
afterAll(() => cloud.stop());

async function failing(paths, method = 'GET') {
  const failed = [];
  for (const path of paths) {
    const { status, text } = await send(cloud, student, method, { path });
    if (status >= 500 || text.includes('<b>')) failed.push(`${path.slice(0, 100)} gave ${status}`);
  }
  return failed;
}

it.each(FUNCTIONS.flatMap(({ pages = [] }) => pages))('%s stands odd addresses', async (page) => {
  const { publicId } = student.own;
  const odd = [
    ...BAD_ESCAPES,
    ...Object.values(ODD_TEXTS).map((text) => encodeURIComponent(text.toWellFormed())),
    'a'.repeat(5000),
  ];
  const paths = odd.flatMap((text) =>
    page.includes('{')
      ? [text, `${text}/certificate.pdf`, `${publicId}${text}`, `${publicId}/${text}`].map((rest) =>
          page.replace(/\{.*/, () => rest),
        )
      : [`${page}?${text}=${text}`],
  );
  expect(await failing(sample(page, paths, 8))).toEqual([]);
  expect(await failing(paths.slice(0, 1), 'POST')).toEqual([]);
});

it.each(sample('drawn', Object.keys(ODD_TEXTS), 1))(
  'draws the documents and pages of names with %s',
  async (name) => {
    const text = `Asha ${ODD_TEXTS[name]} Rao`;
    const { publicId } = student.own;
    await academy.admin.put(`/api/staff/certificates/${publicId}/holder`, { name: text, reason: text });
    await academy.admin.post('/api/staff/faculty', { name: text, priority: 1 });
    await student.put('/api/me/address', { ...ADDRESS, name: text });
    await student.put('/api/me/address', { ...ADDRESS, address: text, city: text });
    // No font has these two, so checkout refuses them before payment.
    const isPrintable = !['letters that grow', 'emoji and noncharacters'].includes(name);
    const business = { gstin: '27AAPFU0939F1ZV', legalName: text };
    const { id, invoice } = await buy(cloud, student, 'coins500', isPrintable ? business : {});
    await importTestCourse(cloud, {
      'lectures.csv': `chapter,title,url\nFree,"${text.replaceAll('"', '""')}",aaaaaaaaaaa\nPaid,Two,bbbbbbbbbbb`,
    });

    expect(await failedTasks(cloud)).toEqual([]);
    expect(invoice.state).toBe('ready');
    const paths = [...Object.values(certificatePaths(publicId)), `/api/orders/${id}/invoice`, '/sitemap.xml'];
    expect(await failing(paths)).toEqual([]);
  },
);
