import { FUNCTIONS } from '#infra/functions';
import { importCourses, newAcademy } from './api/academy';
import { newProbe } from './api/probe';
import { callAsStudents } from './api/student';
import { callsOfAMonth, INTERVALS, MONTH } from './cost/month';
import { PRICES } from './cost/prices';
import { usageAt } from './cost/usage';
import { printTable, printTarget } from './report';
import { meterTable } from './table/meter';
import { sum } from './table/units';

const COURSES = 50;
const SIZES = [0, 10_000, 1_000_000];

/** By the number of students, the most dollars a month without video and Cognito. */
const TARGETS = new Map([
  [0, 3],
  [10_000, 25],
]);

async function measureUnits() {
  const cloud = await newAcademy();
  try {
    const meter = meterTable(cloud);
    const probe = newProbe(cloud, meter);
    const courses = await importCourses(cloud, COURSES);
    const catalogueBytes = meter.storedBytes();
    for (const { name } of FUNCTIONS.filter(({ everyMinutes }) => everyMinutes))
      await probe.measure(`schedule of ${name}`, () =>
        cloud.functions.runSchedules((spec) => spec.name === name),
      );

    const { token } = await cloud.newUser();
    for (const [label, eventType] of [
      ['socket opens', 'CONNECT'],
      ['socket pings', 'MESSAGE'],
    ]) {
      const event = { requestContext: { eventType, connectionId: 'one' }, queryStringParameters: { token } };
      await probe.measure(label, () => cloud.functions.invoke('realtime', event));
    }
    await callAsStudents({ cloud, probe, courses });
    const { path } = (await cloud.visitor.get('/api/public/catalog')).body.streams[0].courses[0];
    for (const [label, address] of [
      ['home page', '/'],
      ['course page', path],
    ]) {
      const open = async () => ({ body: await (await fetch(cloud.url + address)).text() });
      await open();
      await probe.measure(label, open);
    }
    return { measured: probe.measured, catalogueBytes, courseCount: COURSES };
  } finally {
    await cloud.stop();
  }
}

const amountOf = (usage, name) => sum(usage, ([billed, amount]) => (billed === name ? amount : 0));

function priceOf(usage, name, hasAllowances = true) {
  const { each, free } = PRICES[name];
  return each * Math.max(0, amountOf(usage, name) - (hasAllowances ? free : 0));
}

const billOf = (usage, hasAllowances) =>
  sum(Object.keys(PRICES), (name) => priceOf(usage, name, hasAllowances));

const dollars = (amount) =>
  amount.toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const roughly = (amount) => amount.toLocaleString('en', { maximumSignificantDigits: 3 });

export default async function benchCost() {
  const units = await measureUnits();
  const usages = new Map(SIZES.map((students) => [students, usageAt(students, units)]));
  const row = (heading, price, more) => ({
    'dollars a month': heading,
    ...Object.fromEntries(
      SIZES.map((students) => [`${roughly(students)} students`, dollars(price(usages.get(students)))]),
    ),
    ...more,
  });

  console.log(`A student's month: ${JSON.stringify(MONTH)}`);
  console.log(`The app's intervals, in minutes: ${JSON.stringify(INTERVALS)}`);
  console.log(`That makes ${roughly(sum(callsOfAMonth(), ([, count]) => count))} calls to the API.`);
  const { academy: typical } = usages.get(SIZES[1]);
  printTable([
    ...Object.entries(PRICES)
      .filter(([name]) => amountOf(typical, name) > 0)
      .map(([name, { source, free }]) =>
        row(name + source, ({ academy }) => priceOf(academy, name), {
          [`used at ${roughly(SIZES[1])}`]: roughly(amountOf(typical, name)),
          free: free ? roughly(free) : '',
        }),
      ),
    row('Of which rendered pages, with nothing free', ({ pages }) => billOf(pages, false)),
    row('TOTAL', ({ academy }) => billOf(academy)),
    row('TOTAL with nothing free', ({ academy }) => billOf(academy, false)),
    // Video gets what the rest has left of the allowances.
    row('Video, besides', ({ academy, video }) => billOf([...academy, ...video]) - billOf(academy)),
    row('Cognito, besides', ({ cognito }) => billOf(cognito)),
  ]);
  console.log(
    '* An unchecked price. Schedules, and the stream as Lambda reads it, cost only the calls that they make.\n',
  );

  for (const [students, most] of TARGETS) {
    const bill = billOf(usages.get(students).academy);
    printTarget(
      `under $${most} at ${roughly(students)} students, without video and Cognito`,
      bill < most,
      `$${dollars(bill)}`,
    );
  }
}
