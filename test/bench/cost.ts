import { FUNCTIONS } from '#infra/functions';
import { importCourses, newAcademy } from './api/academy';
import { newProbe } from './api/probe';
import { callAsStudents } from './api/student';
import { amountOf, billOf, billUnderPlan, priceOf } from './cost/bill';
import { callsOfAMonth, HEAVY_MONTH, INTERVALS, MONTH, videoMinutesOf } from './cost/month';
import { PRICES } from './cost/prices';
import { ENCODINGS, usageAt } from './cost/usage';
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

/** The most dollars a month for everything at 10,000 students, on the Business plan. */
const WHOLE_TARGET = 450;

const ASSUMED_ENCODING = ENCODINGS['1.5 Mbit/s'];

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

const dollars = (amount) =>
  amount.toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const roughly = (amount) => amount.toLocaleString('en', { maximumSignificantDigits: 3 });

function everythingAt(students, units, month, encoding) {
  const { academy, video, cognito } = usageAt(students, units, month);
  return [...academy, ...video(encoding), ...cognito];
}

/** The number of students, to the hundred below, that a plan's allowance holds, and which part of it ends first. */
function limitOf(plan, usageOf) {
  const allowanceAt = (students) => billUnderPlan(usageOf(students), plan).allowance;
  let students = 0;
  for (const step of [100_000, 10_000, 1000, 100])
    while (allowanceAt(students + step).share <= 1) students += step;
  return `${students.toLocaleString('en')} (${allowanceAt(students + 100).of})`;
}

function printWholeBills(units) {
  const cases = [
    [0, MONTH],
    [10_000, MONTH],
    [20_000, HEAVY_MONTH],
  ];
  const rowOf = ([students, month], [name, encoding]) => {
    const usageOf = (count) => everythingAt(count, units, month, encoding);
    const usage = usageOf(students);
    const under = (plan) => {
      const bill = billUnderPlan(usage, plan);
      return `${dollars(bill.dollars)} (${Math.round(100 * bill.allowance.share)}%)`;
    };
    return {
      'Everything, with video and Cognito': `${roughly(students)} students, ${videoMinutesOf(month) / 60} hours, ${name}`,
      TB: roughly(amountOf(usage, 'CloudFront GB') / 1000),
      'M requests': roughly(amountOf(usage, 'CloudFront requests') / 1e6),
      'By use': dollars(billOf(usage)),
      'Business (of allowance)': under('business'),
      Premium: under('premium'),
      'Business holds': limitOf('business', usageOf),
      'Premium holds': limitOf('premium', usageOf),
    };
  };
  printTable(cases.flatMap((each) => Object.entries(ENCODINGS).map((encoding) => rowOf(each, encoding))));
}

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
  console.log(`That makes ${roughly(sum(callsOfAMonth(MONTH), ([, count]) => count))} calls to the API.`);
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
    row(
      'Video at 1.5 Mbit/s, paid by use, besides',
      ({ academy, video }) => billOf([...academy, ...video(ASSUMED_ENCODING)]) - billOf(academy),
    ),
    row('Cognito, besides', ({ cognito }) => billOf(cognito)),
  ]);
  console.log(
    '* An unchecked price. Schedules, and the stream as Lambda reads it, cost only the calls that they make.\n',
  );

  printWholeBills(units);
  const whole = billUnderPlan(everythingAt(10_000, units, MONTH, ASSUMED_ENCODING), 'business');
  printTarget(
    `under $${WHOLE_TARGET} for everything at 10,000 students and 1.5 Mbit/s, within the Business plan`,
    whole.dollars < WHOLE_TARGET && whole.allowance.share <= 1,
    `$${dollars(whole.dollars)}`,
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
