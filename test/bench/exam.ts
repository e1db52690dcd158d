import pMap from 'p-map';
import { DEADLINE_GRACE, MAX_TEST_QUESTIONS } from '#shared/assessment/grading/attempts';
import { MINUTE } from '#shared/time';
import { importTestCourse, questionsTable } from '#test/attempts';
import { newCloud } from '#test/cloud';
import { times } from './api/academy';
import { newExaminee } from './exam/student';
import { verify } from './exam/verify';
import { printTable, printTarget, seeded } from './report';
import { meterTable, totalsOf } from './table/meter';

const STUDENTS = 2000;
const PROJECTED = 50_000;
const MINUTES = 30;
const FAILING = 0.05;

/** About as many as Lambda would run at the projected rate. The first of them all find no copy of the quiz. */
const AT_ONCE = 100;

/** One in so many never submits, and is graded by the task. */
const LEAVING = 20;

const KEY_LIMITS = { reads: 3000, writes: 1000 };

const range = (from, to) => times(to - from, (place) => from + place);

/** The second save changes ten answers of the first. Five questions are left. */
const [SAVES, LAST_ANSWERS] = [[range(0, 50), range(40, 90)], range(90, 95)];

async function importQuiz(cloud) {
  const { quizId } = await importTestCourse(cloud, {
    'quiz.csv': questionsTable(MAX_TEST_QUESTIONS),
    'course.yaml': `name: Mock exam
chapters:
  - { name: Free, quiz: { file: quiz.csv, questions: ${MAX_TEST_QUESTIONS}, minutes: ${MINUTES} } }`,
  });
  await cloud.settle();
  return quizId;
}

function failSome(cloud, tally) {
  const random = seeded(11);
  cloud.databaseFaults.plan = (action) => {
    tally.calls++;
    if (random() >= FAILING) return undefined;
    tally.faults++;
    const kinds = [
      'throttle',
      'lostReply',
      'crash',
      'crashAfter',
      /Get|Query/.test(action) ? 'throttle' : 'conflict',
    ];
    return kinds[Math.floor(random() * kinds.length)];
  };
}

/** Units a second for each key, were this the work of the projected crowd within one minute. */
function projectKeys(calls, studentIds) {
  const totals = new Map();
  for (const { key, reads, writes } of calls.flatMap(({ charges }) => charges)) {
    const total = totals.get(key) ?? { key, reads: 0, writes: 0 };
    totals.set(key, { key, reads: total.reads + reads, writes: total.writes + writes });
  }
  // More students bring more keys of their own, and make none of those busier.
  const isOwn = (key) => key.startsWith('TASK#') || studentIds.has(key.split('#').at(-1));
  return [...totals.values()].map(({ key, reads, writes }) => {
    const rate = (isOwn(key) ? 1 : PROJECTED / STUDENTS) / 60;
    const share = Math.max((reads * rate) / KEY_LIMITS.reads, (writes * rate) / KEY_LIMITS.writes);
    return { key, reads: reads * rate, writes: writes * rate, share };
  });
}

async function holdExam(cloud, students, meter) {
  const phases = {};
  const everyone = (who, work) => pMap(who, work, { concurrency: AT_ONCE });
  meter.take();
  await everyone(students, (student) => student.start());
  await cloud.functions.idle();
  phases.starting = meter.take();

  for (const places of SAVES) {
    await everyone(students, (student) => student.save(places));
    phases.saving = meter.take();
  }

  const staying = students.filter((_, place) => place % LEAVING > 0);
  await everyone(staying, (student) => student.submit(LAST_ANSWERS).then(student.seeLeaders));
  // A task that met a fault waits for its lease to end, or for its next try.
  cloud.clock.advance(MINUTES * MINUTE + DEADLINE_GRACE);
  for (let sweep = 0; sweep < 12; sweep++) {
    cloud.functions.runSchedules(({ onNewItems }) => onNewItems === 'task');
    await cloud.functions.idle();
    cloud.clock.advance(5 * MINUTE);
  }
  return { ...phases, ending: meter.take() };
}

/** The functions log each fault that they meet, and there are thousands. */
async function quietly(work) {
  const { error, warn } = console;
  const write = process.stderr.write.bind(process.stderr);
  console.error = console.warn = process.stderr.write = () => true;
  try {
    return await work();
  } finally {
    Object.assign(console, { error, warn });
    process.stderr.write = write;
  }
}

function reportKeys(phases, students) {
  const ids = new Set(students.map(({ id }) => id));
  const busiest = Object.entries(phases).map(([phase, calls]) => {
    // The shards of a key stand as the busiest of them.
    const keys = projectKeys(calls, ids).toSorted((a, b) => b.share - a.share);
    const kindOf = ({ key }) => key.split('#')[0];
    const kinds = [...new Set(keys.map(kindOf))].map((kind) => keys.find((each) => kindOf(each) === kind));
    return { phase, keys: kinds.slice(0, 4), all: totalsOf(calls) };
  });
  const inAll = (units) => Math.round((units * PROJECTED) / STUDENTS / 60);
  console.log(`\nUnits a second, projected to ${PROJECTED} students who each do it within one minute:`);
  printTable(
    busiest.flatMap(({ phase, keys, all }) => [
      { key: `${phase}, table and indexes in all`, reads: inAll(all.reads), writes: inAll(all.writes) },
      ...keys.map(({ key, reads, writes, share }) => ({
        key: `  ${key.slice(0, 40)}`,
        reads: Math.round(reads),
        writes: Math.round(writes),
        "of a key's limit": `${Math.round(100 * share)}%`,
      })),
    ]),
  );
  for (const { phase, keys } of busiest) {
    const [{ key, share }] = keys;
    const figure = `${key.slice(0, 40)} at ${Math.round(100 * share)}%`;
    printTarget(`the busiest key allows ${PROJECTED} students ${phase} within a minute`, share <= 1, figure);
  }
}

export default async function benchExam() {
  const cloud = await newCloud();
  try {
    const meter = meterTable(cloud);
    const tally = { requests: 0, failed: 0, calls: 0, faults: 0 };
    const exam = { cloud, tally, quizId: await importQuiz(cloud) };
    const students = await pMap(
      range(0, STUDENTS),
      async (seed) => newExaminee(exam, await cloud.newUser(), seed),
      { concurrency: 10 },
    );

    failSome(cloud, tally);
    const phases = await quietly(() => holdExam(cloud, students, meter));
    cloud.databaseFaults.plan = undefined;

    console.log(
      `${STUDENTS} students, ${MAX_TEST_QUESTIONS} questions: ${tally.faults} of ${tally.calls} database calls failed, and so ${tally.failed} of ${tally.requests} requests.`,
    );
    reportKeys(phases, students);
    const { answers, lost, faults } = await verify(cloud, students);
    printTarget('no acknowledged answer is lost', lost === 0, `${lost} of ${answers}`);
    printTarget(
      'everyone is graded once: marks, leaderboard row, count of attempts, deck and streak',
      faults.length === 0,
      [`${STUDENTS - faults.length} of ${STUDENTS}`, ...new Set(faults.flat())].join(', '),
    );
  } finally {
    await cloud.stop();
  }
}
