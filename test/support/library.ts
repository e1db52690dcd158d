import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { importIntoLibrary } from '#functions/content/import/library/import-library';
import { fileOnDisk } from '#infra/course-on-disk';
import { freshName, importInto, writeFiles } from './course-files';
import { succeeded } from './studio';

/** A word that no other test's questions hold. It has no digits, which would make a correction look like another question. */
export const freshWord = () =>
  randomUUID()
    .replaceAll('-', '')
    .replace(/\d/g, (digit) => 'ghijklmnop'[digit]);

/** What `academy questions import` does, without a process of its own. */
export async function importQuestions(cloud, table, options = {}) {
  const { source, name: path } = await fileOnDisk(
    join(writeFiles({ 'questions.csv': table }), 'questions.csv'),
  );
  return cloud.run(() => importIntoLibrary({ source, path, actor: 'cli', dryRun: false, ...options }));
}

/** Imports a course whose one chapter has a quiz of this table. `again` imports it with other files. */
export async function importQuiz(cloud, table) {
  const name = freshName();
  const yamlWith = (quiz) => `name: ${name}\nchapters: [{ name: One${quiz && `, quiz: ${quiz}`} }]`;
  const folder = writeFiles({
    'lectures.csv': 'chapter,title,url\nOne,First,aaaaaaaaaaa',
    'quiz.csv': table,
    'course.yaml': yamlWith('quiz.csv'),
  });
  const report = await importInto(cloud, folder);
  const again = (next, { quiz = 'quiz.csv', ...options } = {}) =>
    importInto(cloud, writeFiles({ 'quiz.csv': next, 'course.yaml': yamlWith(quiz) }, folder), options);
  return { ...report, id: report.courseId, quizId: `${report.courseId}_1_q`, again };
}

/** The library's calls, as an author's pages make them. Those that may be refused return the whole reply. */
export function libraryOf(author) {
  const path = '/api/staff/questions';
  const search = async (filter) => succeeded(await author.get(`${path}?${new URLSearchParams(filter)}`));
  const get = async (id) => succeeded(await author.get(`${path}/${id}`));
  const save = (request) => author.post(path, request);
  return {
    search,
    get,
    save,
    texts: async (filter) => (await search(filter)).questions.map(({ text }) => text),
    edit: async (ids, edit) => succeeded(await author.post(`${path}/edits`, { ids, ...edit })),
    inBank: async (bankId) => succeeded(await author.send('GET', `/banks/${bankId}`)).items,
    async correct(id, change) {
      const { question } = await get(id);
      return save({
        question: { ...question, ...change },
        replaces: { id, stamp: question.stamp, as: 'correction' },
      });
    },
  };
}

/** Sits a quiz. `pick(question)` gives the text of the option to choose, or a number. */
export async function sitChoosing(student, quizId, pick, level = 1) {
  const { attemptId, questions } = succeeded(await student.post('/api/attempts', { quizId, level }));
  const answerTo = (question) => {
    const picked = pick(question);
    return question.options?.flatMap(({ id, text }) => (text === picked ? id : [])) ?? picked;
  };
  const answers = Object.fromEntries(questions.map((question) => [question.id, answerTo(question)]));
  succeeded(await student.post(`/api/attempts/${attemptId}/submit`, { answers }));
  return async () => succeeded(await student.get(`/api/attempts/${attemptId}/result`));
}
