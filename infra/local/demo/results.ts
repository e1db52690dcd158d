import { loadBank } from '#functions/assessment/questions/index';
import { bankVersionOf, findCourse } from '#functions/content/catalog/index';
import { putNote } from '#functions/learning/notebook/store';
import { recordQuizAnswers } from '#functions/learning/revision/index';
import { now, Runtime } from '#functions/platform/runtime';
import { transact } from '#functions/platform/table/index';
import type { CertificationState } from '#shared/assessment/certificates/api';
import type { Attempt } from '#shared/assessment/grading/api';
import { parseId } from '#shared/content/catalog/ids';
import { DAY } from '#shared/time';
import { answersFrom, readAnswerKey } from '../answer-key';
import type { Cloud } from '../types';
import { clientOf } from './client';
import { classmate, DEMO_SUBSCRIBER } from './people';

const RANKED_QUIZ = 'ec01_1_q';
const CERTIFIED_COURSE = 'cs01';

const NOTE = {
  id: '00000000-0000-4000-8000-000000000001',
  lectureId: 'ec01_1_1',
  seconds: 14,
  text: 'Each place is worth twice the one to its right.',
};

/** Each classmate's number of right answers, at each level that they take. */
const CLASSMATES = { Ananya: [4, 4], Imran: [4, 2], Lakshmi: [3, 1], Tenzin: [2] };

async function studentAt(cloud: Cloud, person: { email: string; name?: string }) {
  const [id, call] = [await cloud.people.ensure(person), await clientOf(cloud, person)];
  async function sit(test: object, rightCount: number) {
    const { attemptId } = await call<Attempt>('POST', '/api/attempts', test);
    const key = await cloud.operator.run(() => readAnswerKey(id, attemptId));
    await call('POST', `/api/attempts/${attemptId}/submit`, { answers: answersFrom(key, rightCount) });
  }
  return { call, sit };
}

async function seedRanking(cloud: Cloud, name: string, scores: number[]) {
  const { sit } = await studentAt(cloud, classmate(name));
  for (const [index, rightCount] of scores.entries())
    await sit({ quizId: RANKED_QUIZ, level: index + 1 }, rightCount);
}

async function seedCertificate(cloud: Cloud) {
  const { call, sit } = await studentAt(cloud, { email: DEMO_SUBSCRIBER });
  if ((await call<CertificationState>('GET', `/api/certifications/courses/${CERTIFIED_COURSE}`)).certificate)
    return;
  const bought = await call<object>('POST', '/api/certifications', { courseId: CERTIFIED_COURSE });
  await sit({ ...bought, name: 'Demo Subscriber' }, 7);
}

/** Seeds yesterday's study, so that there is something to revise today. */
async function seedRevisionDeck(cloud: Cloud) {
  const userId = await cloud.people.ensure({ email: DEMO_SUBSCRIBER });
  const yesterday = new Runtime({ ...cloud.operator.options, clock: () => cloud.clock.now() - DAY });
  await yesterday.run(async () => {
    const course = await findCourse(parseId(RANKED_QUIZ).courseId, { consistent: true });
    const bank = course && bankVersionOf(course, RANKED_QUIZ);
    if (!bank) throw new Error(`The demo has no quiz ${RANKED_QUIZ}.`);
    const paper = (await loadBank(bank))
      .slice(0, 6)
      .map((question, place) => ({ question, outcome: place % 2 ? ('right' as const) : ('wrong' as const) }));
    await transact([
      ...(await recordQuizAnswers(userId, { quizId: RANKED_QUIZ, bank, paper, at: now() })),
      putNote(userId, NOTE),
    ]);
  });
}

/** The demo's people take their tests as any student does. */
export const addDemoResults = (cloud: Cloud) =>
  Promise.all([
    seedCertificate(cloud).then(() => seedRevisionDeck(cloud)),
    ...Object.entries(CLASSMATES).map(([name, scores]) => seedRanking(cloud, name, scores)),
  ]);
