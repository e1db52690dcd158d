import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { academy } from '#test/cli';
import { sharedCloud } from '#test/cloud';
import { freshName, importInto, outlineOf, picture, writeFiles } from '#test/course-files';
import { freshWord, libraryOf } from '#test/library';
import { scratchFolder } from '#test/scratch';
import { newAuthor, succeeded } from '#test/studio';

let cloud, author;
beforeAll(async () => {
  cloud = await sharedCloud();
  author = await newAuthor(cloud);
});

async function publish(name, files, details = '') {
  const report = await importInto(
    cloud,
    writeFiles({
      'lectures.csv': 'chapter,title,url\nOne,गति के नियम,aaaaaaaaaaa\nOne,ऊर्जा का इतिहास,bbbbbbbbbbb',
      'course.yaml': `name: ${name}\n${details}\nchapters: [{ name: One${files ? ', quiz: quiz.csv' : ''} }]`,
      ...files,
    }),
  );
  await cloud.functions.idle();
  return report;
}

it('gives a course a language, and finds its Hindi by Latin letters', async () => {
  const { courseId } = await publish(freshName(), undefined, 'language: Hindi');
  const get = async (path, query) =>
    (await cloud.visitor.get(`/api/public/${path}?${new URLSearchParams(query)}`)).body;
  const found = async (q, language = 'hi') =>
    (await get('search', { q, courseId, language })).results.map(({ name }) => name);

  expect((await outlineOf(cloud, courseId)).language).toBe('hi');
  for (const q of ['niyam', 'gati ke niyam', 'gati ka niyam']) expect(await found(q)).toEqual(['गति के नियम']);
  for (const q of ['oorja', 'urja', 'itihas']) expect(await found(q)).toEqual(['ऊर्जा का इतिहास']);
  expect(await found('niyam', 'en')).toEqual([]);
  expect((await get('search/suggestions', { q: 'gati ke niy' })).suggestions).toContain('गति के नियम');

  const edit = (language) =>
    author.edit(courseId, { type: 'course', set: { language }, was: { language: 'hi' } });
  expect((await edit('zz')).status).toBe(400);
  succeeded(await edit('en'));
  await author.publish(courseId);
  expect((await outlineOf(cloud, courseId)).language).toBeUndefined();
});

it('adds a translation to a question, which a file without it keeps and an export gives back', async () => {
  const [name, word] = [freshName(), freshWord()];
  const plain = `question,a,b,answer,solution\nForce of ${word}?,Newton,Joule,A,Because`;
  const paired = plain.replace('\n', ',question_hi,a_hi,b_hi,solution_hi\n');
  const { courseId } = await publish(name, { 'quiz.csv': plain });
  const quizId = `${courseId}_1_q`;
  const [before] = await libraryOf(author).inBank(quizId);

  const translated = `${paired},प्रकाश ![चित्र](a.png),न्यूटन,जूल,रहस्य`;
  await publish(name, { 'quiz.csv': translated, 'a.png': await picture('red') });
  await publish(name, { 'quiz.csv': plain }, 'language: mr');
  const { questions } = succeeded(await author.get(`/api/staff/questions?q=${word}+prakash`));
  expect(questions).toMatchObject([{ id: before.id, version: 2, translation: { solution: 'रहस्य' } }]);

  const student = await cloud.newUser();
  const attempt = succeeded(await student.post('/api/attempts', { quizId }));
  const [{ id, translation }] = attempt.questions;
  expect(translation.text).toMatch(/\(\/figure\/\w+\.webp\)/);
  expect(JSON.stringify(attempt)).not.toContain('रहस्य');
  const answers = { [id]: [translation.options.find(({ text }) => text === 'न्यूटन').id] };
  await student.post(`/api/attempts/${attempt.attemptId}/submit`, { answers });
  const { review } = succeeded(await student.get(`/api/attempts/${attempt.attemptId}/result`));
  expect(review).toMatchObject([{ outcome: 'right', translatedSolution: 'रहस्य' }]);

  const exported = join(scratchFolder(), 'course');
  await academy(['export', courseId, exported, '--data', cloud.dataFolder]);
  expect(readFileSync(join(exported, 'course.yaml'), 'utf8')).toMatch(/^language: mr/m);
  const [stored] = await libraryOf(author).inBank(quizId);
  await importInto(cloud, exported);
  expect(await libraryOf(author).inBank(quizId)).toEqual([stored]);
});
