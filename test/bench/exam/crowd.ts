import pMap from 'p-map';
import { times } from '../api/academy';
import { seeded } from '../report';
import { newExaminee } from './student';

const FAILING = 0.05;

/** About as many as Lambda would run at the projected rate. The first of them all find no copy of the questions. */
const AT_ONCE = 100;

const range = (from, to) => times(to - from, (place) => from + place);

/** Of 100 questions. The second save changes ten answers of the first, and five questions are left. */
export const [SAVES, LAST_ANSWERS] = [[range(0, 50), range(40, 90)], range(90, 95)];

export const everyone = (who, work) => pMap(who, work, { concurrency: AT_ONCE });

export const newCrowd = (exam, size) =>
  pMap(range(0, size), async (seed) => newExaminee(exam, await exam.cloud.newUser(), seed), {
    concurrency: 10,
  });

export function failSome(cloud, tally) {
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

/** The functions log each fault that they meet, and there are thousands. */
export async function quietly(work) {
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

export const reportFaults = (students, tally) =>
  console.log(
    `${students.length} students, 100 questions: ${tally.faults} of ${tally.calls} database calls failed, and so ${tally.failed} of ${tally.requests} requests.`,
  );
