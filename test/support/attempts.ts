import { creditCoins } from '#functions/commerce/coins/index';
import { queryAll, transact } from '#functions/platform/table/index';
import { answersFrom, readAnswerKey } from '#infra/local/answer-key';
import { freshName, importInto, writeFiles } from './course-files';

/**
 * `[{ id, kind, text, right, wrong }]` in the order of the screen, for an attempt or else the student's latest.
 * `right` and `wrong` are `{ answer }`, and for a choice also the options' `texts` and their `places` from 0.
 */
export const answerKey = (cloud, userId, attemptId) =>
  cloud.run(async () => {
    const attempts = await queryAll({ pk: `USER#${userId}`, prefix: 'ATTEMPT#', consistent: true });
    return readAnswerKey(userId, attemptId ?? attempts.toSorted((a, b) => b.startedAt - a.startedAt)[0].id);
  });

export const giveCoins = (cloud, userId, coins) =>
  cloud.run(() => transact(creditCoins(userId, coins, { remarks: 'A gift' })));

/** Starts an attempt and submits it with so many right and the rest wrong. Returns the result. */
export async function sit(cloud, user, test, rightCount) {
  const { attemptId, error } = (await user.post('/api/attempts', test)).body;
  if (error) throw new Error(`The attempt did not start: ${error.message}`);
  const answers = answersFrom(await answerKey(cloud, user.id, attemptId), rightCount);
  return (await user.post(`/api/attempts/${attemptId}/submit`, { answers })).body;
}

/** A table of questions of each kind in turn. Every solution, and every numeric key, holds `SECRET` or `7654`. */
export const questionsTable = (count, label = 'Q') =>
  [
    'question,a,b,c,d,answer,solution,marks,chapter',
    ...Array.from({ length: count }, (_, n) => {
      const key = [
        `w${n},right${n},x${n},y${n},B`,
        `right${n},x${n},also${n},y${n},"A,C"`,
        `,,,,7654.25 to 7654.5`,
      ][n % 3];
      return `${label} ${n},${key},SECRET ${n},${(n % 2) + 1},${n % 2 ? 'Free' : 'Paid'}`;
    }),
  ].join('\n');

/** Imports a course with a free quiz (`_1_q`), a paid one marked as GATE (`_2_q`) and a certification of ten questions. */
export async function importTestCourse(cloud, files = {}) {
  const name = freshName();
  const folder = writeFiles({
    'lectures.csv': 'chapter,title,url\nFree,One,aaaaaaaaaaa\nPaid,Two,bbbbbbbbbbb',
    'quiz.csv': questionsTable(6),
    'test.csv': questionsTable(30, 'T'),
    'course.yaml': `name: ${name}
instructors: [Asha Rao (fictional)]
certification: { file: test.csv, price: 60, retake_price: 30, retake_days: 7, questions: 10, signatures: 2 }
chapters:
  - { name: Free, quiz: quiz.csv }
  - { name: Paid, quiz: { file: quiz.csv, paid: yes, marking: gate } }`,
    ...files,
  });
  const report = await importInto(cloud, folder);
  return {
    ...report,
    folder,
    id: report.courseId,
    quizId: `${report.courseId}_1_q`,
    paidQuizId: `${report.courseId}_2_q`,
  };
}
