import { answersFrom } from '#infra/local/answer-key';
import { HOUR } from '#shared/time';
import { answerKey, questionsTable } from './attempts';
import { freshName, importInto, writeFiles } from './course-files';

/** A paper's table, with the questions shared out among these sections in order. No other paper has its questions. */
export function paperTable(count, sections = ['Physics', 'Chemistry'], label = freshName()) {
  const [header, ...rows] = questionsTable(count, label).split('\n');
  const sectionOf = (at) => sections[Math.floor((at * sections.length) / count)];
  return [
    `${header},section,topic`,
    ...rows.map((row, at) => `${row},${sectionOf(at)},Topic ${at % 4}`),
  ].join('\n');
}

/** Opens an hour from now, and is open for five. */
export function windowFrom(cloud) {
  const opensAt = cloud.clock.now() + HOUR;
  const [opens, closes] = [opensAt, opensAt + 5 * HOUR].map((time) => new Date(time).toISOString());
  return { opens, closes };
}

/**
 * Imports a course of one test, whose entry in the course file has these `settings`. `again` imports it with other
 * settings or another `paper`.
 */
export async function importTest(cloud, settings = {}, paper = paperTable(6), name = freshName()) {
  const entry = { name: 'Mock 1', file: 'mock.csv', minutes: 60, ...settings };
  const folder = writeFiles({
    'mock.csv': paper,
    'course.yaml': JSON.stringify({ name, chapters: [{ name: 'Mocks', tests: [entry] }] }),
  });
  const report = await importInto(cloud, folder);
  await cloud.functions.idle();
  const testId = `${report.courseId}_1_t1`;
  return {
    ...report,
    folder,
    paper,
    testId,
    opensAt: Date.parse(entry.opens),
    closesAt: Date.parse(entry.closes),
    again: (changes = {}, otherPaper = paper) =>
      importTest(cloud, { ...settings, ...changes }, otherPaper, name),
  };
}

/** Moves the clock to `time`, and runs what has come due. */
export async function advanceTo(cloud, time) {
  cloud.clock.advance(Math.max(0, time - cloud.clock.now()));
  await cloud.functions.idle();
  cloud.functions.runSchedules(({ onNewItems }) => onNewItems === 'task');
  await cloud.functions.idle();
}

/** A new student who has started the test. A login lasts an hour, so `send` logs in again once the clock has moved. */
export async function newCandidate(cloud, testId, person = {}) {
  let [user, loggedInAt] = [await cloud.newUser(person), cloud.clock.now()];
  async function send(method, path, body) {
    if (cloud.clock.now() - loggedInAt > HOUR / 2)
      [user, loggedInAt] = [await cloud.newUser({ email: user.email }), cloud.clock.now()];
    return (await user.send(method, path, body)).body;
  }
  async function start() {
    const attempt = await send('POST', '/api/attempts', { testId });
    if (attempt.error) return attempt;
    const [path, key] = [
      `/api/attempts/${attempt.attemptId}`,
      await answerKey(cloud, user.id, attempt.attemptId),
    ];
    return {
      attempt,
      key,
      /** `answers` is by question id. */
      save: (answers) =>
        send('PUT', `${path}/answers`, {
          changes: Object.entries(answers).map(([questionId, answer]) => ({
            questionId,
            answer,
            review: false,
            spent: 20_000,
            at: cloud.clock.now(),
          })),
        }),
      /** Takes the answers, or how many of the first questions are right, the rest being wrong. */
      submit: (answers) =>
        send('POST', `${path}/submit`, {
          answers: typeof answers === 'number' ? answersFrom(key, answers) : answers,
        }),
      result: () => send('GET', `${path}/result`),
    };
  }
  return { id: user.id, email: user.email, send, start, ...(await start()) };
}
