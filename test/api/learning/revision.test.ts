import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { DAY, HOUR, istDay, MINUTE } from '#shared/time';
import { giveCoins, importTestCourse, questionsTable, sit } from '#test/attempts';
import { newCloud } from '#test/cloud';
import { importInto } from '#test/course-files';

let cloud, course;
beforeAll(async () => {
  cloud = await newCloud();
  course = await importTestCourse(cloud);
});
afterAll(() => cloud.stop());

const untilMidnight = () => DAY - ((cloud.clock.now() + 5.5 * HOUR) % DAY);
const dayAfter = (days) => istDay(cloud.clock.now() + days * DAY);

/** A student at noon in India, who logs in afresh whenever time has passed. */
async function newStudent(options) {
  cloud.clock.advance(untilMidnight() + 12 * HOUR);
  const student = await cloud.newUser(options);
  return Object.assign(student, {
    async wait(time) {
      cloud.clock.advance(time);
      Object.assign(student, await cloud.newUser({ email: student.email }));
    },
    standing: async () => (await student.get('/api/revision')).body,
    cards: async () => (await student.get('/api/revision/cards')).body.cards,
    mastery: async () => (await student.get(`/api/revision/mastery/${course.id}`)).body.chapters,
    review: ({ id, turn, correctOptions, range }, more) =>
      student.put(`/api/revision/cards/${id}/reviews`, { turn, answer: correctOptions ?? range[0], ...more }),
  });
}

describe('a wrong answer', () => {
  it('comes due at midnight in India, with its solution and the chapter that teaches it', async () => {
    const student = await newStudent();
    const result = await sit(cloud, student, { quizId: course.quizId }, 4);
    expect(await student.standing()).toMatchObject({ due: 0, cardCount: 2, nextDue: dayAfter(1), streak: 1 });

    await student.wait(untilMidnight() - MINUTE);
    expect(await student.cards()).toEqual([]);
    await student.wait(2 * MINUTE);
    const cards = await student.cards();
    const missed = result.review.filter(({ outcome }) => outcome === 'wrong');
    expect(new Set(cards.map(({ text }) => text))).toEqual(new Set(missed.map(({ text }) => text)));
    for (const { text, solution, chapter, options = [] } of cards) {
      expect(solution).toBe(text.replace('Q', 'SECRET'));
      expect(chapter).toEqual({ name: 'Free', path: expect.stringMatching(/01-free\/01-one$/) });
      expect(options.filter((option) => 'correct' in option)).toEqual([]);
    }
  });

  it('comes back later each time that it is right, and sooner once it is wrong', async () => {
    const student = await newStudent();
    await sit(cloud, student, { quizId: course.quizId }, 5);
    const gaps = [1];
    for (const more of [{}, {}, {}, {}, { answer: null }]) {
      await student.wait(gaps.at(-1) * DAY);
      const [card] = await student.cards();
      const { dueOn } = (await student.review(card, more)).body;
      gaps.push((Date.parse(dueOn) - Date.parse(dayAfter(0))) / DAY);
      const [{ mastered }] = await student.mastery();
      expect(mastered).toBe(gaps.at(-1) >= 7 ? 6 : 5);
    }
    const growing = gaps.slice(0, 5);
    expect(growing).toEqual([...new Set(growing)].toSorted((a, b) => a - b));
    expect(gaps[4]).toBeGreaterThanOrEqual(7);
    expect(gaps[5]).toBeLessThan(gaps[3]);
  });

  it('is reviewed once, however often the review is sent, and never before it is due', async () => {
    const student = await newStudent();
    await sit(cloud, student, { quizId: course.quizId }, 5);
    await student.wait(DAY);
    const [card] = await student.cards();
    const replies = await Promise.all([1, 2, 3, 4].map(() => student.review(card)));
    replies.push(await student.review({ ...card, turn: 2 }, { answer: null }));
    expect(new Set(replies.map(({ body }) => body.dueOn)).size).toBe(1);

    await student.wait(30 * DAY);
    await student.review(card);
    expect(await student.cards()).toMatchObject([{ id: card.id, turn: 2 }]);
  });

  it('follows a corrected key, and leaves the deck when its question is removed', async () => {
    const edited = await importTestCourse(cloud);
    const student = await newStudent();
    await sit(cloud, student, { quizId: edited.quizId }, 0);
    writeFileSync(join(edited.folder, 'quiz.csv'), questionsTable(2).replace('y0,B', 'y0,D'));
    await importInto(cloud, edited.folder);
    await student.wait(DAY);

    expect(await student.standing()).toMatchObject({ due: 2, cardCount: 2 });
    const { options, correctOptions } = (await student.cards()).find(({ text }) => text === 'Q 0');
    expect(correctOptions).toEqual([options.find(({ text }) => text === 'y0').id]);
  });
});

describe('the deck', () => {
  it('takes nothing from a certification, and no question that was left', async () => {
    const student = await newStudent();
    await giveCoins(cloud, student.id, 60);
    const { certificationId } = (await student.post('/api/certifications', { courseId: course.id })).body;
    expect(await sit(cloud, student, { certificationId, name: 'Asha Rao' }, 0)).toMatchObject({ wrong: 10 });
    const { attemptId } = (await student.post('/api/attempts', { quizId: course.quizId })).body;
    await student.post(`/api/attempts/${attemptId}/submit`, { answers: {} });
    await student.wait(DAY);
    expect(await student.standing()).toMatchObject({ due: 0, cardCount: 0, streak: 0 });
    expect(await student.mastery()).toMatchObject([{ id: `${course.id}_1`, met: 6, mastered: 0 }]);
  });

  it('holds back paid questions without Fuel, but counts what was answered while it ran', async () => {
    const student = await newStudent({ fuelDays: 1.25 });
    await sit(cloud, student, { quizId: course.paidQuizId }, 4);
    await student.wait(DAY);
    const [[first, second], at] = [await student.cards(), cloud.clock.now()];
    await student.wait(DAY);

    expect((await student.get('/api/revision/cards')).body).toMatchObject({ due: 0, locked: 2, cards: [] });
    expect((await student.review(first)).body.error.code).toBe('fuel_required');
    expect((await student.review(second, { at })).status).toBe(200);
  });

  it("is the student's own", async () => {
    const student = await newStudent();
    await sit(cloud, student, { quizId: course.quizId }, 5);
    await student.wait(DAY);
    const [card] = await student.cards();
    const other = await newStudent();
    expect(await other.cards()).toEqual([]);
    expect((await other.review(card)).status).toBe(404);
  });
});

describe('the streak', () => {
  it('stands through today, breaks on a missed day, and is mended by a review from that day', async () => {
    const student = await newStudent();
    await sit(cloud, student, { quizId: course.quizId }, 0);
    await student.wait(DAY);
    expect(await student.standing()).toMatchObject({ streak: 1, studiedToday: false });
    const [cards, offlineAt] = [await student.cards(), cloud.clock.now()];

    await student.wait(DAY);
    expect((await student.standing()).streak).toBe(0);
    await student.review(cards[0]);
    expect(await student.standing()).toMatchObject({ streak: 1, studiedToday: true });
    await student.review(cards[1], { at: offlineAt });
    expect((await student.standing()).streak).toBe(3);

    await student.review(cards[2], { at: 0 });
    await student.review(cards[3], { at: cloud.clock.now() + DAY });
    expect((await student.standing()).streak).toBe(3);
  });
});
