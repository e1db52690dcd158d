import { expect, it } from 'vitest';
import { readRupees, readValidity } from '#shared/commerce/products/typed-values';
import { sharedCloud } from '#test/cloud';
import { freshName, hlsFolder, importInto, outlineOf, writeFiles } from '#test/course-files';
import { saveProduct } from '#test/products';

const cloud = await sharedCloud();

function courseFolder(name = freshName()) {
  const lectures = {
    'lectures.csv': 'chapter,title,file,paid\nOne,First,video/master.m3u8,yes',
    ...hlsFolder('video'),
  };
  return (settings, options) =>
    importInto(cloud, writeFiles({ ...lectures, 'course.yaml': `name: ${name}\n${settings}` }), options);
}

const productOf = async ({ courseId }) =>
  (await cloud.visitor.get('/api/public/products')).body.products.find(({ id }) => id === courseId);

it('puts its course on sale and off again, and asks before undoing an edit made in Selling', async () => {
  const load = courseFolder();
  const settings = 'price: ₹4,999\nvalidity: 2099-02-15\nsubscription: no\ngst_included: yes\nseats: 60';
  const course = await load(settings);
  expect(await productOf(course)).toMatchObject({
    price: 499_900,
    includesGst: true,
    seatsLeft: 60,
    validity: { until: Date.parse('2099-02-16T00:00+05:30') },
  });
  expect((await outlineOf(cloud, course.courseId)).outsideFuel).toBe(true);
  expect((await load(settings)).outcome).toBe('unchanged');
  expect((await load('')).changes).toEqual(
    expect.arrayContaining(['Takes the course off sale', expect.stringMatching(/^Puts the course in Fuel/)]),
  );
  expect(await productOf(course)).toBeUndefined();

  await saveProduct(cloud, { id: course.courseId, price: 100_000, revision: 2 });
  expect((await load('')).outcome).toBe('unchanged');
  expect((await load('price: 2000')).problems[0].message).toMatch(/undoing an edit made in Selling/);
  await load('price: 2000', { force: true });
  expect(await productOf(course)).toMatchObject({ price: 200_000, validity: { kind: 'life' } });
});

it.each([
  ['price: free', 2, /price: Write rupees/],
  ['price: 999\nvalidity: 02/03/2028', 3, /a last day such as 2028-02-15/],
  ['validity: 6 months', 2, /Give the course a price too/],
  ['price: 999\nlist_price: 999', 3, /must be higher than the price/],
])('refuses %j at its line', async (settings, line, message) => {
  expect((await courseFolder()(settings)).problems).toMatchObject([
    { line, message: expect.stringMatching(message) },
  ]);
});

it('reads prices and validities as they are written, and no others', () => {
  expect(['Rs. 4,999/-', 'INR 499.50', '1,00,000', '4.999', '49,99', '50%'].map(readRupees)).toEqual([
    499_900,
    49_950,
    10_000_000,
    undefined,
    undefined,
    undefined,
  ]);
  expect(['1 Year', '90days', 'Lifetime', '2028-02-30', '12', '11 years'].map(readValidity)).toEqual([
    { kind: 'months', months: 12 },
    { kind: 'days', days: 90 },
    { kind: 'life' },
    undefined,
    undefined,
    undefined,
  ]);
});
