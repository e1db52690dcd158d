import { randomUUID } from 'node:crypto';
import { freshWord, importQuestions, importQuiz, libraryOf } from './library';
import { succeeded } from './studio';

/** `count` questions for each topic. The right option of each reads "right", and the nth is from the year 2020 + n. */
export const subjectTable = (subject, topics = ['Graphs'], count = 3) =>
  [
    'id,subject,topic,year,difficulty,question,a,b,answer,solution',
    ...topics.flatMap((topic) =>
      Array.from(
        { length: count },
        (_, n) =>
          `new,${subject},${topic},${2020 + n},${n ? 'Hard' : 'Easy'},${subject} ${topic} ${n}?,wrong,right,B,SECRET`,
      ),
    ),
  ].join('\n');

export const setAccess = async (author, subject, access) =>
  succeeded(await author.put('/api/staff/practice/subjects', { subject, access }));

/** Imports and opens a subject that no other test has. */
export async function openSubject(cloud, author, { topics, count, access = 'free' } = {}) {
  const subject = freshWord();
  await importQuestions(cloud, subjectTable(subject, topics, count));
  await setAccess(author, subject, access);
  const { questions } = await libraryOf(author).search({ subject });
  return { subject, ids: questions.map(({ id }) => id) };
}

export const optionsReading = ({ options }, text) =>
  options.flatMap((option) => (option.text === text ? option.id : []));

/** A student's calls. Those that may be refused return the whole reply. */
export function practiceOf(student) {
  const path = (set) => `/api/practice/sets/${set.id}`;
  const tryStart = (request, id = randomUUID()) => student.put(path({ id }), request);
  const start = async (request) => succeeded(await tryStart(request));
  const answer = (set, question, text) =>
    student.put(`${path(set)}/answers/${question.id}`, {
      answer: text && optionsReading(question, text),
      spent: 4000,
    });
  const overview = async () => succeeded(await student.get('/api/practice'));
  return {
    tryStart,
    start,
    answer,
    overview,
    get: (set) => student.get(path(set)),
    save: (set, changes) => student.put(`${path(set)}/answers`, { changes }),
    finish: async (set, changes) => succeeded(await student.put(`${path(set)}/finish`, { changes })),
    count: async (filter) => succeeded(await student.post('/api/practice/matches', filter)),
    topics: async (subject) => (await overview()).subjects.find(({ name }) => name === subject)?.topics,
    report: (id, text = 'The key is A') =>
      student.put(`/api/question-reports/${id}`, { reason: 'key', text }),
    async answerAll(request, text) {
      const set = await start(request);
      for (const question of set.questions) succeeded(await answer(set, question, text));
      return set;
    },
  };
}

export async function quizInOpenSubject(cloud, author, count = 3) {
  const subject = freshWord();
  const table = subjectTable(subject, ['Graphs'], count);
  const quiz = await importQuiz(cloud, table);
  await setAccess(author, subject, 'free');
  return { ...quiz, subject, table };
}

export async function newStudent(cloud, person) {
  const student = await cloud.newUser(person);
  return { ...student, practice: practiceOf(student) };
}
