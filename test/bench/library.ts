import { randomUUID } from 'node:crypto';
import {
  loadLibrary,
  loadSearchableLibrary,
  planChange,
  updateLibrary,
} from '#functions/assessment/library/index';
import { wordingHash } from '#functions/assessment/questions/index';
import { Runtime } from '#functions/platform/runtime';
import { transact } from '#functions/platform/table/index';
import { enqueue } from '#functions/platform/tasks/store';
import { MAX_BANK_QUESTIONS, MAX_QUESTIONS_AT_ONCE } from '#shared/assessment/library/limits';
import { chunk } from '#shared/chunk';
import { newAuthor, succeeded } from '#test/studio';
import { importCourses, newAcademy, times } from './api/academy';
import { newProbe } from './api/probe';
import { median, percentile, printTable, printTarget, seeded } from './report';

const SIZES = [10_000, 100_000];
const [SUBJECTS, TOPICS, VOCABULARY, WORDS_PER_QUESTION] = [10, 100, 20_000, 50];
const [SEARCHES, DRAWS] = [200, 15];
const [MOST_EDIT_UNITS, MOST_SEARCH_MS] = [50, 100];

const random = seeded(20);

/** By Zipf's law, as the words of real questions are. */
const word = () => `w${Math.floor(VOCABULARY ** random()).toString(26)}ord`;

function newQuestion(number) {
  const content = {
    kind: 'single',
    text: `${times(WORDS_PER_QUESTION, word).join(' ')} ${number}?`,
    options: times(4, (at) => ({ text: `${word()} ${word()} ${at}`, correct: at === 0 })),
  };
  const labels = {
    subject: `Subject ${number % SUBJECTS}`,
    topic: `Topic ${number % TOPICS}`,
    year: 1990 + (number % 37),
  };
  return { id: wordingHash(content), content, ...labels };
}

async function growTo(cloud, size) {
  const { rows } = await cloud.run(loadLibrary);
  const present = rows.size;
  for (const numbers of chunk(
    times(size - present, (at) => present + at),
    3000,
  )) {
    const plan = ({ id, ...edit }, record) => planChange(id, record, edit);
    await cloud.run(() => updateLibrary(numbers.map(newQuestion), { actor: 'cli', plan }));
  }
  await cloud.run(() => transact([enqueue('snapshotLibrary', {})]));
  await cloud.functions.idle();
}

/** A published quiz with as many questions as a bank holds, in a course of 100 lectures. */
async function fillQuiz(author, courseId) {
  const bankId = `${courseId}_1_q`;
  const { items } = succeeded(await author.send('GET', `/banks/${bankId}`));
  const { ids } = succeeded(
    await author.get(`/api/staff/questions/ids?fromYear=1990&sample=${MAX_BANK_QUESTIONS - items.length}`),
  );
  for (const some of chunk(ids, MAX_QUESTIONS_AT_ONCE))
    succeeded(await author.send('POST', `/banks/${bankId}/library-questions`, { ids: some }));
  await author.publish(courseId);
  return bankId;
}

async function timeOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function measureEdits({ cloud, probe, bankId }, size) {
  const call = probe.as(await cloud.newUser({ roles: ['author'] }));
  const mended = (question) => ({ ...question, text: `${question.text} ${size}` });
  const correct = (label, question) =>
    call(label, {
      question: mended(question),
      replaces: { id: question.id, stamp: question.stamp, as: 'correction' },
    });
  const firstOf = async (show) =>
    (await call('library.listQuestions', { show, fromYear: 1990 })).questions[0];

  await correct('library.saveQuestion unused', await firstOf('unused'));
  await correct('library.saveQuestion in the quiz', await firstOf('used'));
  const listed = (await call('studioBanks.listQuestions', { bankId })).items.at(-1);
  await call('studioBanks.saveQuestion', {
    bankId,
    question: mended(listed),
    replaces: listed.stamp,
    as: 'correction',
  });
}

async function measureStudents({ cloud, probe, bankId }) {
  const set = () => ({
    id: randomUUID(),
    subject: 'Subject 3',
    topics: ['Topic 13'],
    fromYear: 2000,
    selection: 'unseen',
  });
  const draws = [];
  for (let draw = 0; draw < DRAWS; draw++) {
    const [student, request] = [await cloud.newUser(), set()];
    draws.push(
      await timeOf(async () => succeeded(await student.put(`/api/practice/sets/${request.id}`, request))),
    );
  }
  await (await cloud.newUser()).post('/api/attempts', { quizId: bankId });
  await probe.as(await cloud.newUser())('grading.startAttempt', { quizId: bankId });
  await probe.as(await cloud.newUser())('practice.startSet', set());
  return median(draws);
}

async function measureSearches({ author }) {
  const filters = [
    () => ({ q: word() }),
    () => ({ q: `${word()} ${word()} ${word()}` }),
    () => ({ q: 'nowhere' }),
    () => ({ topic: `Topic ${Math.floor(TOPICS * random())}`, fromYear: 2015 }),
    () => ({ subject: 'Subject 1', q: word() }),
  ];
  const durations = [];
  for (let search = 0; search < SEARCHES; search++) {
    const query = new URLSearchParams(filters[search % filters.length]());
    durations.push(await timeOf(async () => succeeded(await author.get(`/api/staff/questions?${query}`))));
  }
  return percentile(durations, 0.95);
}

const COSTS = [
  'library.saveQuestion unused',
  'library.saveQuestion in the quiz',
  'studioBanks.saveQuestion',
  'practice.startSet',
  'grading.startAttempt',
];

async function measureAt(academy, size) {
  const { cloud, probe } = academy;
  const coldLoad = (load) => timeOf(() => new Runtime(cloud.operator.options).run(load));
  await measureEdits(academy, size);
  const drawMs = await measureStudents(academy);
  const costs = COSTS.map((label) => {
    const { trips, reads, writes, tasks } = probe.measured.get(label);
    return { trips: trips + tasks.trips, reads: reads + tasks.reads, writes: writes + tasks.writes };
  });
  return {
    costs,
    drawMs,
    searchMs: await measureSearches(academy),
    rowsMs: await coldLoad(loadLibrary),
    wordsMs: await coldLoad(loadSearchableLibrary),
  };
}

function report(few, many) {
  const both = (pick) => [...new Set([few, many].map(pick))].join(' > ');
  const inMs = (name) => `${both((size) => Math.round(size[name]))} ms`;
  console.log(
    `\nAt ${SIZES.join(' > ')} library questions, with a quiz of ${MAX_BANK_QUESTIONS}. Tasks are counted in.`,
  );
  printTable(
    COSTS.map((operation, at) => ({
      operation,
      'round trips': both(({ costs }) => costs[at].trips),
      'read units': both(({ costs }) => costs[at].reads),
      'write units': both(({ costs }) => costs[at].writes),
    })),
  );
  const growing = COSTS.filter((_, at) => JSON.stringify(few.costs[at]) !== JSON.stringify(many.costs[at]));
  printTarget(
    'the same cost at both sizes',
    growing.length === 0,
    growing.join(', ') || `all ${COSTS.length}`,
  );
  const editUnits = Math.max(
    ...[few, many].flatMap(({ costs }) => costs.slice(0, 3).map(({ writes }) => writes)),
  );
  printTarget(`an edit under ${MOST_EDIT_UNITS} write units`, editUnits < MOST_EDIT_UNITS, editUnits);
  printTarget(
    `a warm search's p95 under ${MOST_SEARCH_MS} ms`,
    many.searchMs < MOST_SEARCH_MS,
    inMs('searchMs'),
  );
  console.log(
    `A warm draw's median: ${inMs('drawMs')}. A new instance loads the rows in ${inMs('rowsMs')}, and with their words in ${inMs('wordsMs')}.`,
  );
}

export default async function benchLibrary() {
  const cloud = await newAcademy();
  try {
    const probe = newProbe(cloud);
    const [courseId] = await importCourses(cloud, 1);
    const measured = [];
    let bankId;
    for (const size of SIZES) {
      await growTo(cloud, size);
      const author = await newAuthor(cloud);
      bankId ??= await fillQuiz(author, courseId);
      succeeded(await author.put('/api/staff/practice/subjects', { subject: 'Subject 3', access: 'free' }));
      measured.push(await measureAt({ cloud, probe, author, bankId }, size));
    }
    report(...measured);
  } finally {
    await cloud.stop();
  }
}
