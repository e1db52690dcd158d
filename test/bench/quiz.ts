import { DEADLINE_GRACE, MAX_TEST_QUESTIONS } from '#shared/assessment/grading/attempts';
import { ROSTER_JOIN_DELAY } from '#shared/teaching/roster/rules';
import { MINUTE, SECOND } from '#shared/time';
import { importTestCourse, questionsTable } from '#test/attempts';
import { newCloud } from '#test/cloud';
import { everyone, failSome, LAST_ANSWERS, newCrowd, quietly, reportFaults, SAVES } from './exam/crowd';
import { reportLoad } from './exam/load';
import { quizFaultsOf, verify } from './exam/verify';
import { printTarget } from './report';
import { meterTable } from './table/meter';

const STUDENTS = 2000;
const PROJECTED = 50_000;
const MINUTES = 30;

/** One in so many never submits, and is graded by the task. */
const LEAVING = 20;

/** Everyone is new to the course. This is the one step that takes more than a minute. */
const JOINING = 'joining the roster';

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

async function runDueTasks(cloud) {
  cloud.functions.runSchedules(({ onNewItems }) => onNewItems === 'task');
  await cloud.functions.idle();
}

async function holdExam(cloud, students, meter) {
  const phases = {};
  meter.take();
  await everyone(students, (student) => student.start());
  await cloud.functions.idle();
  phases.starting = meter.take();

  for (const places of SAVES) {
    await everyone(students, (student) => student.save(places));
    phases.saving = meter.take();
  }

  for (let waited = 0; waited < ROSTER_JOIN_DELAY; waited += MINUTE) {
    cloud.clock.advance(MINUTE);
    await runDueTasks(cloud);
  }
  phases[JOINING] = meter.take();

  const staying = students.filter((_, place) => place % LEAVING > 0);
  await everyone(staying, (student) => student.submit(LAST_ANSWERS).then(student.seeLeaders));
  // A task that met a fault waits for its lease to end, or for its next try.
  cloud.clock.advance(MINUTES * MINUTE + DEADLINE_GRACE);
  for (let sweep = 0; sweep < 12; sweep++) {
    await runDueTasks(cloud);
    cloud.clock.advance(5 * MINUTE);
  }
  return { ...phases, ending: meter.take() };
}

export default async function benchQuiz() {
  const cloud = await newCloud();
  try {
    const meter = meterTable(cloud);
    const tally = { requests: 0, failed: 0, calls: 0, faults: 0 };
    const students = await newCrowd({ cloud, tally, quizId: await importQuiz(cloud) }, STUDENTS);

    failSome(cloud, tally);
    const phases = await quietly(() => holdExam(cloud, students, meter));
    cloud.databaseFaults.plan = undefined;

    reportFaults(students, tally);
    const loads = Object.entries(phases).map(([name, calls]) => ({
      name,
      calls,
      scale: PROJECTED / STUDENTS,
      seconds: name === JOINING ? ROSTER_JOIN_DELAY / SECOND : 60,
    }));
    console.log(`\nUnits a second, projected to ${PROJECTED} students who each do it within one minute:`);
    const { busiest } = reportLoad(loads, students);
    printTarget('no key passes its limit', busiest.share <= 1, busiest.figure);
    const { answers, lost, faults } = await verify(cloud, students, quizFaultsOf);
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
