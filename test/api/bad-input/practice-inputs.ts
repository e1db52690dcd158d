import { randomUUID } from 'node:crypto';
import { openSubject, optionsReading, practiceOf } from '#test/practice';
import { read } from './academy';

/** Good inputs of practice and of reports, by title. A set is drawn by `student`, and names their own things. */
export async function practiceInputs({ cloud, author }, student) {
  const { subject, ids } = await openSubject(cloud, author, { count: 1 });
  const [questionId] = ids;
  const filter = { subject, topics: ['Graphs'], difficulties: ['Easy'], fromYear: 2020, toYear: 2024 };

  async function drawn(minutes) {
    const { id, now, questions } = await practiceOf(student).start({ subject, minutes });
    const change = { questionId, answer: optionsReading(questions[0], 'wrong'), spent: 900 };
    return { id, ...change, changes: [{ ...change, at: now }] };
  }

  async function reporter() {
    const caller = await cloud.newUser();
    await practiceOf(caller).answerAll({ subject }, 'wrong');
    return { caller, questionId, path: '/practice' };
  }

  return {
    'practice.countMatches': filter,
    'practice.startSet': () => ({ ...filter, id: randomUUID(), selection: 'all', minutes: 5 }),
    'practice.getSet': drawn,
    'practice.checkAnswer': drawn,
    'practice.saveAnswers': () => drawn(5),
    'practice.finishSet': () => drawn(5),
    'practice.setBookmark': { questionId, bookmarked: true },
    'practiceStaff.setAccess': { subject: (await openSubject(cloud, author)).subject, access: 'paid' },
    'reports.reportMistake': reporter,
    'reportsStaff.closeReports': async () => {
      await practiceOf((await reporter()).caller).report(questionId);
      return { ...(await read(author, '/staff/question-reports')).items[0], note: 'Thank you' };
    },
  };
}
