import { setTimeout as sleep } from 'node:timers/promises';
import { seeded } from '../report';

const RETRY_PAUSE_MS = 300;
const MOST_TRIES = 20;

/** What `questionsTable` makes right and wrong, known from its texts alone: `[sent, stored]` for each. */
function answersTo({ kind, options }) {
  if (kind === 'numeric') return { right: [7654.3, 7654.3], wrong: [1, 1] };
  const choose = (pattern) => options.filter(({ text }) => pattern.test(text)).map(({ id }) => id);
  const isSingle = kind === 'single';
  return {
    right: [choose(/^(right|also)/), isSingle ? [1] : [0, 2]],
    wrong: [choose(/^y/), [3]],
  };
}

/**
 * One student's browser, calling the grading function as the gateway would. Like the web app it keeps each change
 * until a reply acknowledges it, and sends a failed call again: by itself, or when the student presses Retry.
 */
export function newExaminee(exam, { id, token }, seed) {
  const { cloud, tally } = exam;
  const random = seeded(seed * 7919 + 1);
  const headers = {
    'x-origin-secret': cloud.address.settings.ORIGIN_SECRET,
    authorization: `Bearer ${token}`,
  };
  /** By the question's place, the latest change that was acknowledged. */
  const acknowledged = new Map();
  const results = [];
  let [attempt, clock] = [undefined, 0];

  async function call(method, address, body = {}) {
    const [rawPath, rawQueryString] = address.split('?');
    const event = {
      version: '2.0',
      rawPath,
      rawQueryString,
      queryStringParameters: Object.fromEntries(new URLSearchParams(rawQueryString)),
      headers,
      body: JSON.stringify(body),
      requestContext: { http: { method } },
    };
    for (let tries = 1; ; tries++) {
      const reply = await cloud.functions.invoke('grading', event);
      tally.requests++;
      if (reply.statusCode === 200) return JSON.parse(reply.body);
      if (reply.statusCode < 500 || tries === MOST_TRIES) throw new Error(`${rawPath} gave ${reply.body}`);
      tally.failed++;
      await sleep(RETRY_PAUSE_MS * (1 + random()));
    }
  }

  function answer(places) {
    return places.map((place) => {
      const question = attempt.questions[place];
      const isRight = random() < 0.6;
      const [sent, stored] = answersTo(question)[isRight ? 'right' : 'wrong'];
      const change = {
        questionId: question.id,
        answer: sent,
        review: false,
        spent: 61_234 + place,
        at: ++clock,
      };
      return {
        place,
        change,
        section: question.section,
        stored,
        isRight,
        marks: isRight ? question.marks : -question.penalty,
      };
    });
  }

  async function send(method, path, answers) {
    const changes = answers.map(({ change }) => change);
    const reply = await call(method, `/api/attempts/${attempt.attemptId}/${path}`, { changes });
    for (const each of answers) acknowledged.set(each.place, each);
    return reply;
  }

  /** One in ten does it on two devices at once. */
  const perhapsTwice = (work) => Promise.all(random() < 0.1 ? [work(), work()] : [work()]);

  return {
    id,
    acknowledged,
    results,
    async start() {
      const { quizId, testId } = exam;
      await call('GET', testId ? `/api/tests/${testId}/entry` : `/api/quizzes/${quizId}`);
      [attempt] = await perhapsTwice(() => call('POST', '/api/attempts', { quizId, testId }));
      clock = attempt.now;
    },
    save: (places) => send('PUT', 'answers', answer(places)),
    async submit(places) {
      const answers = answer(places);
      results.push(...(await perhapsTwice(() => send('POST', 'submit', answers))));
    },
    seeLeaders: () => call('GET', `/api/quizzes/${exam.quizId}/leaderboards`),
    seeEntry: () => call('GET', `/api/tests/${exam.testId}/entry`),
    async seeResult() {
      const [{ review: _review, analysis: _analysis, ...result }] = await Promise.all([
        call('GET', `/api/attempts/${attempt.attemptId}/result`),
        call('GET', `/api/tests?courseId=${attempt.course.id}`),
        call('GET', `/api/tests/${exam.testId}/entry`),
      ]);
      return result;
    },
  };
}
