import { allOperations } from '#shared/api/contract';
import { importCourses, LECTURES_PER_COURSE, newAcademy } from './api/academy';
import { importAndChangeAccess } from './api/access';
import { announce } from './api/announcements';
import { teachABatch } from './api/batches';
import { askAndAnswer } from './api/doubts';
import { callAsFinance, goLive, sellForAMonth } from './api/finance';
import { practiseAndReport } from './api/practice';
import { newProbe, operationNamed } from './api/probe';
import { callAsSeller } from './api/selling';
import { callAsAdmin } from './api/staff';
import { callAsStudents } from './api/student';
import { callAsAuthor } from './api/studio';
import { setAndRunTest } from './api/tests';
import benchLibrary from './library';
import { printTable, printTarget } from './report';

const [FEW, MANY] = [5, 50];
const MOST_DEPTH = 3;

const isForStaff = (label) => operationNamed(label).path.startsWith('/api/staff/');
const isRead = (label) => operationNamed(label).method === 'GET';

async function measureAt(courseCount) {
  const cloud = await newAcademy();
  try {
    const probe = newProbe(cloud);
    const planted = await sellForAMonth(cloud);
    const academy = { cloud, probe, planted, courses: await importCourses(cloud, courseCount) };
    const made = await callAsStudents(academy);
    const call = probe.as(await cloud.newUser({ roles: ['admin'] }));
    for (const callAll of [
      callAsFinance,
      callAsSeller,
      callAsAdmin,
      callAsAuthor,
      practiseAndReport,
      askAndAnswer,
      setAndRunTest,
      importAndChangeAccess,
      announce,
      teachABatch,
      goLive,
    ])
      await callAll({ ...academy, ...made, call });
    return probe.measured;
  } finally {
    await cloud.stop();
  }
}

export default async function benchApi() {
  const [few, many] = [await measureAt(FEW), await measureAt(MANY)];
  const labels = [...many.keys()].toSorted((a, b) => isForStaff(a) - isForStaff(b) || a.localeCompare(b));
  const figure = (label, name) => [...new Set([few, many].map((size) => size.get(label)[name]))].join(' > ');
  const FIGURES = { trips: 'round trips', depth: 'in sequence', reads: 'read units', writes: 'write units' };
  const changesIn = (label) =>
    Object.keys(FIGURES).filter((name) => few.get(label)[name] !== many.get(label)[name]);

  console.log(`At ${FEW} > ${MANY} courses of ${LECTURES_PER_COURSE} lectures. One figure stands for both.`);
  printTable(
    labels.map((label) => {
      const { tasks } = many.get(label);
      return {
        operation: label,
        ...Object.fromEntries(
          Object.entries(FIGURES).map(([name, heading]) => [heading, figure(label, name)]),
        ),
        "its tasks' read, write units": tasks.trips > 0 ? `${tasks.reads}, ${tasks.writes}` : '',
      };
    }),
  );

  const uncalled = allOperations.map(({ area, name }) => `${area}.${name}`).filter((name) => !many.has(name));
  printTarget(
    'every operation is called with success',
    uncalled.length === 0,
    uncalled.join(', ') || `all ${allOperations.length}`,
  );
  const scanning = labels.filter((label) => many.get(label).scans + many.get(label).tasks.scans > 0);
  printTarget('no scans', scanning.length === 0, scanning.join(', ') || 'none');

  const reads = labels.filter((label) => !isForStaff(label) && isRead(label));
  const deep = reads.filter((label) => many.get(label).depth > MOST_DEPTH);
  printTarget(
    `at most ${MOST_DEPTH} sequential round trips for a student's read`,
    deep.length === 0,
    deep.map((label) => `${label} ${many.get(label).depth}`).join(', ') || `all ${reads.length}`,
  );
  for (const [whose, staff] of [
    ['students and visitors', false],
    ['staff', true],
  ]) {
    const theirs = labels.filter((label) => isForStaff(label) === staff);
    const growing = theirs.filter((label) => changesIn(label).length > 0);
    printTarget(
      `the same cost at both sizes, for ${whose}`,
      growing.length === 0,
      [
        `${theirs.length - growing.length} of ${theirs.length}`,
        ...growing.map(
          (label) =>
            `${label} (${changesIn(label)
              .map((name) => `${name} ${figure(label, name)}`)
              .join(', ')})`,
        ),
      ].join('\n          '),
    );
  }
  await benchLibrary();
}
