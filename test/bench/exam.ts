import { GRADING_MS_PER_QUESTION } from '#functions/assessment/grading/tests/mark-candidates';
import { TOLD_AT_ONCE } from '#functions/assessment/grading/tests/tell-candidates';
import { findTestState, RANK_TABLE_MS_PER_ITEM, ROSTER_SHARDS } from '#functions/assessment/tests/index';
import { DEADLINE_GRACE } from '#shared/assessment/grading/attempts';
import { MINUTE, SECOND } from '#shared/time';
import { newCloud } from '#test/cloud';
import { advanceTo, importTest, paperTable } from '#test/tests';
import { everyone, failSome, LAST_ANSWERS, newCrowd, quietly, reportFaults, SAVES } from './exam/crowd';
import { reportLoad } from './exam/load';
import { candidateFaults, expectedStandings, SECTIONS } from './exam/ranks';
import { verify } from './exam/verify';
import { printTable, printTarget } from './report';
import { meterTable, totalsOf } from './table/meter';

const [CANDIDATES, FEW, PROJECTED] = [5000, 50, 100_000];
const SCALE = PROJECTED / CANDIDATES;
const QUESTIONS = 100;
const WRITE_QUOTA = 40_000;

/** A quick table makes background work heaviest, and a slow one makes it longest. */
const ROUND_TRIP_MS = { quick: 5, slow: 15 };

/** It closes before anyone's own time is up. */
async function openTest(exam) {
  const closes = new Date(exam.cloud.clock.now() + 30 * MINUTE).toISOString();
  const test = await importTest(exam.cloud, { pattern: 'jee-main', closes }, paperTable(QUESTIONS, SECTIONS));
  return Object.assign(exam, { testId: test.testId, closesAt: test.closesAt });
}

/** Runs the minute's schedule until the results are out and no task is left. Returns how many runs the results missed. */
async function awaitResults({ cloud, testId, closesAt }) {
  let missed = 0;
  for (let minute = 0; minute < 12; minute++) {
    await advanceTo(cloud, Math.max(closesAt + DEADLINE_GRACE, cloud.clock.now() + (minute && MINUTE)));
    const { plan } = cloud.databaseFaults;
    cloud.databaseFaults.plan = undefined;
    if (!(await cloud.run(() => findTestState(testId))).releasedAt) missed++;
    cloud.databaseFaults.plan = plan;
  }
  return missed;
}

async function holdTest(exam, students, meter) {
  const phases = {};
  const run = async (name, who, work) => {
    meter.take();
    const replies = await everyone(who, work);
    phases[name] = meter.take();
    return replies;
  };
  await run('starting', students, (student) => student.start());
  for (const places of SAVES) await run('saving', students, (student) => student.save(places));
  const [submitting, timingOut] = [0, 1].map((half) => students.filter((_, at) => at % 2 === half));
  await run('submitting', submitting, (student) => student.submit(LAST_ANSWERS));
  await run('timingOut', timingOut, (student) => student.save(LAST_ANSWERS).then(student.seeEntry));
  const missed = await awaitResults(exam);
  const background = meter.take();
  const results = await run('reading', students, (student) => student.seeResult());
  return {
    phases,
    background,
    missed,
    shown: new Map(students.map((student, at) => [student, results[at]])),
  };
}

/** Divides the work after the close at the last writes of its marking and of its ranking. */
function stagesOf(calls) {
  const after = (pattern) =>
    1 + calls.findLastIndex(({ charges }) => charges.some(({ key, writes }) => writes && pattern.test(key)));
  const [marked, ranked] = [after(/#MARKED#/), after(/#(RANKS|RESULTS)#/)];
  const stage = (from, to) => ({ calls: calls.slice(from, to), ms: calls[to - 1].cpuMs - calls[from].cpuMs });
  return {
    marking: stage(0, marked),
    ranking: stage(marked, ranked),
    telling: { calls: calls.slice(ranked) },
  };
}

/** Seconds at the projected size. The least is round trips and pacing alone, and the most adds the CPU time used here, the table's included. */
function projectTimes({ marking, ranking }) {
  const perShard = SCALE / ROSTER_SHARDS.length;
  const rankTable = ranking.calls.filter(({ charges }) =>
    charges.some(({ key }) => key.endsWith('#RANKS#0')),
  );
  const span = (trips, quickMs, measuredMs) => ({
    least: (trips * quickMs) / SECOND,
    most: (trips * Math.max(quickMs, ROUND_TRIP_MS.slow) + measuredMs) / SECOND,
  });
  const stragglers = (CANDIDATES / 2) * perShard;
  const pace = Math.max(ROUND_TRIP_MS.quick, GRADING_MS_PER_QUESTION * QUESTIONS);
  return {
    marking: span(stragglers, pace, marking.ms * perShard),
    ranking: span(rankTable.length * SCALE, RANK_TABLE_MS_PER_ITEM, ranking.ms * SCALE),
    // For each candidate: two reads side by side, twice, and then one write.
    telling: span((3 * PROJECTED) / TOLD_AT_ONCE, ROUND_TRIP_MS.quick, 0),
  };
}

function reportProjection({ phases, background, missed }, students) {
  const stages = stagesOf(background);
  const times = projectTimes(stages);
  const inAMinute = (name, calls, scale = SCALE) => ({ name, calls, scale, seconds: 60 });
  console.log(`\nUnits a second, projected to ${PROJECTED} candidates who each do it within one minute:`);
  const { busiest, heaviest } = reportLoad(
    [
      inAMinute('starting', phases.starting),
      inAMinute('saving', phases.saving),
      inAMinute('half submitting and half running out of time', [...phases.submitting, ...phases.timingOut]),
      inAMinute('all submitting', phases.submitting, 2 * SCALE),
      ...Object.entries(stages).map(([name, { calls }]) => ({
        name,
        calls,
        scale: SCALE,
        seconds: times[name].least,
      })),
      inAMinute('reading the result', phases.reading),
    ],
    students,
  );
  printTable(
    Object.entries(stages).map(([stage, { ms }]) => ({
      stage,
      'CPU seconds here': ms && (ms / SECOND).toFixed(1),
      'projected, at least': Math.round(times[stage].least),
      'at most': Math.round(times[stage].most),
    })),
  );
  const waiting = (DEADLINE_GRACE + (1 + missed) * MINUTE) / SECOND;
  const total = Math.round(waiting + times.marking.most + times.ranking.most);
  printTarget('no key passes half of its limit', busiest.share <= 0.5, busiest.figure);
  printTarget(
    'the table stays under half of its write quota',
    heaviest.writes < WRITE_QUOTA / 2,
    `${heaviest.writes} units a second, ${heaviest.name}`,
  );
  printTarget(
    'results are out within five minutes',
    total <= 300,
    `${total} s, of which ${waiting} are the grace and the schedule`,
  );
}

async function listResults({ cloud, testId }) {
  const [author, rows] = [await cloud.newUser({ roles: ['author'] }), []];
  for (let cursor = '0'; cursor;) {
    const { body } = await author.get(`/api/staff/tests/${testId}/results?cursor=${cursor}`);
    rows.push(...body.items);
    ({ cursor } = body);
  }
  return rows;
}

/** Of the result page's three calls, on a warm function. */
async function costOfResult([student], meter) {
  await student.seeResult();
  meter.take();
  await student.seeResult();
  const { trips, reads, writes } = totalsOf(meter.take());
  return `${trips} round trips, ${reads} read units and ${writes} write units`;
}

export default async function benchExam() {
  const cloud = await newCloud();
  try {
    const meter = meterTable(cloud);
    const exam = { cloud, tally: { requests: 0, failed: 0, calls: 0, faults: 0 } };
    const students = await newCrowd(exam, CANDIDATES);
    await openTest(exam);
    failSome(cloud, exam.tally);
    const held = await quietly(() => holdTest(exam, students, meter));
    cloud.databaseFaults.plan = undefined;
    reportFaults(students, exam.tally);
    reportProjection(held, students);

    const cost = await costOfResult(students, meter);
    const faultsOf = candidateFaults(expectedStandings(students), held.shown, await listResults(exam));
    const { answers, lost, faults } = await verify(cloud, students, faultsOf);
    printTarget('no acknowledged answer is lost', lost === 0, `${lost} of ${answers}`);
    printTarget(
      'everyone is ranked once, as a plain sort ranks them, and told once',
      faults.length === 0,
      [`${CANDIDATES - faults.length} of ${CANDIDATES}`, ...new Set(faults.flat())].join(', '),
    );

    const small = await openTest({ ...exam });
    const few = await newCrowd(small, FEW);
    await holdTest(small, few, meter);
    const costOfFew = await costOfResult(few, meter);
    printTarget(
      `a result costs the same among ${FEW} as among ${CANDIDATES}`,
      cost === costOfFew,
      `${costOfFew}; ${cost}`,
    );
  } finally {
    await cloud.stop();
  }
}
