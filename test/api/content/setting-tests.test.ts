import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { arrangementOf } from '#shared/content/authoring/arrangement';
import { DAY, HOUR } from '#shared/time';
import { importTestCourse, questionsTable } from '#test/attempts';
import { newCloud } from '#test/cloud';
import { freshName } from '#test/course-files';
import { messageOf, newAuthor, question, succeeded } from '#test/studio';
import { newCandidate, paperTable } from '#test/tests';

let cloud, author;
beforeAll(async () => {
  cloud = await newCloud();
  author = await newAuthor(cloud);
});
afterAll(() => cloud.stop());

const library = async (path) => succeeded(await author.get(`/api/staff/questions${path}`));

/** A draft course of one empty test, with the studio's calls for it. */
async function newTest(pattern = 'gate') {
  const { id: courseId } = succeeded(
    await author.send('POST', '/courses', { name: freshName(), stream: 'Others' }),
  );
  const [chapterId] = await author.add(courseId, { type: 'addChapter', name: 'Mocks' });
  const [id] = await author.add(courseId, { type: 'addTest', id: chapterId, name: 'Mock 1', pattern });
  const questions = async () => succeeded(await author.send('GET', `/banks/${id}`)).items;
  const fields = async () => (await author.item(id)).test.fields;
  const sections = async () => arrangementOf(await questions());
  return {
    id,
    courseId,
    chapterId,
    questions,
    fields,
    sections,
    set: async (set, was) => author.edit(courseId, { type: 'test', id, set, was: was ?? (await fields()) }),
    check: async () => succeeded(await author.send('GET', `/tests/${id}/check`)),
    arrange: async (wanted, was) =>
      author.send('PUT', `/tests/${id}/paper`, { sections: wanted, was: was ?? (await sections()) }),
    pick: (ids, section) => author.send('POST', `/banks/${id}/library-questions`, { ids, section }),
    async import(table) {
      const file = await author.upload('paper.csv', table, 'questions');
      return succeeded(
        await author.send('POST', `/banks/${id}/imports`, { ...file, dryRun: false, replace: false }),
      );
    },
  };
}

async function filledTest(table = paperTable(6)) {
  const test = await newTest();
  expect((await test.import(table)).problems).toEqual([]);
  return test;
}

describe('adding a test', () => {
  it('adds one on a double tap, never reuses an id, and keeps names apart', async () => {
    const { id, courseId, chapterId } = await filledTest();
    const adding = { type: 'addTest', id: chapterId, name: 'Mock 2', pattern: 'neet' };
    const added = await Promise.all([author.add(courseId, adding), author.add(courseId, adding)]);
    expect(added.flat()).toEqual([`${chapterId}_t2`, `${chapterId}_t2`]);
    const second = await author.item(`${chapterId}_t2`);
    expect(second).toMatchObject({
      ready: false,
      test: { isPublished: false, fields: { minutes: 180, closesAt: null } },
    });

    const taken = /already a test in this chapter named/;
    expect(await messageOf(author.edit(courseId, { ...adding, name: 'mock 1' }))).toMatch(taken);
    expect(
      await messageOf(
        author.edit(courseId, { type: 'item', id, set: { name: 'Mock 2' }, was: { name: 'Mock 1' } }),
      ),
    ).toMatch(taken);
    const [other] = await author.add(courseId, { type: 'addChapter', name: 'More' });
    await author.add(courseId, { ...adding, id: other });
    expect(await messageOf(author.edit(courseId, { type: 'move', id: second.id, chapterId: other }))).toMatch(
      taken,
    );

    await author.add(courseId, { type: 'remove', id: second.id, stamp: second.stamp });
    expect(await author.add(courseId, adding)).toEqual([`${chapterId}_t3`]);
    const { streams } = succeeded(await author.send('GET', '/streams'));
    expect(streams.flatMap(({ courses }) => courses).find((course) => course.id === courseId).testCount).toBe(
      3,
    );
  });
});

describe("a test's settings", () => {
  it('keep the outline in step, and reach students when published', async () => {
    const test = await filledTest();
    const opensAt = cloud.clock.now() + DAY;
    succeeded(
      await test.set({
        ownMarks: false,
        opensAt,
        closesAt: opensAt + HOUR,
        sections: [
          { name: 'physics', answerAny: 2, minutes: 20 },
          { name: 'Chemistry', minutes: 25 },
        ],
        extraTime: [
          { contact: ' Asha@Example.com', minutes: 15 },
          { contact: '98765 43210', minutes: 5 },
        ],
      }),
    );
    expect((await test.fields()).extraTime.map(({ contact }) => contact)).toEqual([
      'asha@example.com',
      '+919876543210',
    ]);
    await author.publish(test.courseId);
    expect((await cloud.visitor.get(`/api/public/tests/${test.id}`)).body).toMatchObject({
      maxMarks: 5,
      minutes: 45,
      opensAt,
    });

    succeeded(await test.set({ opensAt: null, closesAt: null }));
    expect(await test.fields()).toMatchObject({ opensAt: null, closesAt: null });
    expect((await author.course(test.courseId)).changes).toEqual([
      'Changes the settings of the test "Mock 1"',
    ]);
  });

  it("refuse what cannot be meant, and what would undo someone else's change", async () => {
    const test = await newTest();
    const extra = (...contacts) => ({ extraTime: contacts.map((contact) => ({ contact, minutes: 5 })) });
    for (const [set, message] of [
      [extra('Asha Rao'), /"Asha Rao" is not an e-mail address/],
      [extra('9876543210', '+91 98765 43210'), /extra time twice/],
      [{ opensAt: 2000, closesAt: 1000 }, /close after it opens/],
      [{ resultsAt: 1000 }, /needs a closing time/],
      [
        {
          sections: [
            { name: 'A', minutes: 1 },
            { name: 'a', minutes: 2 },
          ],
        },
        /listed twice/,
      ],
    ])
      expect(await messageOf(test.set(set))).toMatch(message);

    const was = await test.fields();
    succeeded(await test.set({ closesAt: Date.parse('2027-01-10T16:00Z') }));
    succeeded(await test.set({ minutes: 90 }, was));
    expect(await messageOf(test.set({ closesAt: 1000 }, was))).toMatch(
      /"closes at" to 10 January 2027, 9:30.pm/,
    );
  });
});

describe("a test's paper", () => {
  it('is rearranged, and its rules follow a renamed section and go with an emptied one', async () => {
    const test = await filledTest();
    succeeded(
      await test.set({
        sections: [
          { name: 'Physics', answerAny: 2 },
          { name: 'Chemistry', answerAny: 1 },
        ],
      }),
    );
    const was = await test.sections();
    const [physics, chemistry] = was;
    const wanted = [
      { name: 'Chemistry', ids: [physics.ids[0], ...chemistry.ids.toReversed()] },
      { name: 'Mechanics', formerName: 'Physics', ids: physics.ids.slice(1) },
    ];
    succeeded(await test.arrange(wanted, was));
    succeeded(await test.arrange(wanted, was));
    expect(await test.sections()).toEqual(wanted.map(({ name, ids }) => ({ name, ids })));
    expect((await test.fields()).sections).toEqual([
      { name: 'Mechanics', answerAny: 2 },
      { name: 'Chemistry', answerAny: 1 },
    ]);

    expect(await messageOf(test.arrange(was.toReversed(), was))).toMatch(/Someone else/);
    expect(await messageOf(test.arrange([physics]))).toMatch(/each question once/);
    expect(await messageOf(test.arrange([physics, { ...chemistry, name: 'PHYSICS' }]))).toMatch(
      /already a section/,
    );

    succeeded(await test.arrange([{ name: 'Chemistry', ids: [...physics.ids, ...chemistry.ids] }]));
    expect((await test.fields()).sections).toEqual([{ name: 'Chemistry', answerAny: 1 }]);
    expect((await test.check()).problems).toEqual([]);
  });

  it('keeps the order of its sections when their first question moves or more are added', async () => {
    const test = await filledTest();
    const [first] = await test.questions();
    succeeded(
      await author.send('POST', `/banks/${test.id}/questions`, {
        question: { ...first, section: 'Chemistry' },
        replaces: first.stamp,
      }),
    );
    const { id } = succeeded(
      await author.post('/api/staff/questions', { question: question(freshName()), examOnly: true }),
    );
    expect(succeeded(await test.pick([id], 'physics')).added).toBe(1);
    const sections = await test.sections();
    expect(sections.map(({ name, ids }) => [name, ids.length])).toEqual([
      ['Physics', 3],
      ['Chemistry', 4],
    ]);
    expect(sections[0].ids.at(-1)).toBe(id);
  });

  it('takes the order of a whole file, its exam-only marks, and at most 300 questions', async () => {
    const label = freshName();
    const rows = ['One', 'Two', 'Three'].map(
      (name) => `${name} of ${label}?,yes,no,A,${name === 'Two' ? 'yes' : ''}`,
    );
    const table = (...chosen) =>
      ['question,a,b,answer,exam_only', ...chosen.map((at) => rows[at])].join('\n');
    const test = await filledTest(table(0, 2));
    const order = async () => (await test.questions()).map(({ text }) => text.split(' ')[0]);
    await test.import(table(2));
    expect(await order()).toEqual(['One', 'Three']);
    await test.import(table(2, 1, 0));
    expect(await order()).toEqual(['Three', 'Two', 'One']);
    const listed = await Promise.all((await test.questions()).map(({ id }) => library(`/${id}`)));
    expect(listed.map(({ question: { examOnly, awaitsResults } }) => [examOnly, awaitsResults])).toEqual([
      [true, true],
      [true, false],
      [true, true],
    ]);
    expect(listed[0].uses).toMatchObject([{ kind: 'test', name: 'Mock 1' }]);

    expect((await test.import(paperTable(301))).problems).toMatchObject([
      { line: 302, message: expect.stringMatching(/300 for one test/) },
    ]);
    const file = await author.upload('more.csv', paperTable(298), 'questions');
    expect(
      await messageOf(
        author.send('POST', `/banks/${test.id}/imports`, { ...file, dryRun: false, replace: false }),
      ),
    ).toMatch(/at most 300 questions/);
  });

  it("shares a quiz's questions, and never a certification's", async () => {
    const [quizLabel, secretLabel] = [freshName(), freshName()];
    const secrets = questionsTable(30, secretLabel);
    const course = await importTestCourse(cloud, {
      'quiz.csv': questionsTable(3, quizLabel),
      'test.csv': secrets,
    });
    const test = await filledTest();
    const idsIn = async (bankId) =>
      succeeded(await author.send('GET', `/banks/${bankId}`)).items.map(({ id }) => id);
    const [[own], [secret], [quizzed]] = await Promise.all([test.id, course.id, course.quizId].map(idsIn));
    const addable = async (id, bankId) => (await library(`/ids?q=${id}&forBank=${bankId}`)).total;
    expect([
      await addable(quizzed, test.id),
      await addable(secret, test.id),
      await addable(own, course.id),
      await addable(own, course.quizId),
    ]).toEqual([1, 0, 0, 0]);

    succeeded(await test.pick([quizzed]));
    expect((await test.check()).warnings).toContainEqual(
      expect.stringMatching(/shares 1 question with quizzes/),
    );
    expect(await messageOf(test.pick([secret]))).toMatch(/A certification has this question/);
    expect((await test.import(secrets)).problems[0]).toMatchObject({
      line: 2,
      message: expect.stringMatching(/A certification has/),
    });
    expect(
      await messageOf(author.send('POST', `/banks/${course.id}/library-questions`, { ids: [own] })),
    ).toMatch(/A test has this question/);
    const [{ section: _section, ...retyped }] = await test.questions();
    expect(
      await messageOf(author.send('POST', `/banks/${course.id}/questions`, { question: retyped })),
    ).toMatch(/A test has this question/);
  });
});

describe('the check', () => {
  it('gives the marks by section, and names what will be drawn badly', async () => {
    const test = await newTest();
    expect((await test.check()).problems).toEqual(['It has no questions.']);
    await test.import(paperTable(6));
    const faulty = question(`Is $\\fract{1}{2}$ in ![](/figure/${'0'.repeat(16)}.webp)?`, {
      section: 'Physics',
    });
    succeeded(await author.send('POST', `/banks/${test.id}/questions`, { question: faulty }));
    succeeded(
      await test.set({ closesAt: cloud.clock.now() - HOUR, sections: [{ name: 'Physics', minutes: 5 }] }),
    );
    expect(await test.check()).toMatchObject({
      outline: {
        maxMarks: 10,
        sections: [
          { name: 'Physics', maxMarks: 5 },
          { name: 'Chemistry', maxMarks: 5 },
        ],
      },
      problems: [expect.stringMatching(/"Chemistry" has no time of its own/)],
      warnings: [
        expect.stringMatching(/GATE has 100 in 65/),
        expect.stringMatching(/closing time has passed/),
      ],
      drawing: [/fract is not a known command/, /picture .* is not on this site/].map((words) => ({
        number: 4,
        message: expect.stringMatching(words),
      })),
    });
  });

  it('names those with extra time who have no account', async () => {
    const [test, student] = [await filledTest(), await cloud.newUser()];
    await student.get('/api/me');
    const extraTime = [student.email, 'mistyped@example.com'].map((contact) => ({ contact, minutes: 10 }));
    succeeded(await test.set({ extraTime }));
    expect((await test.check()).warnings.filter((warning) => warning.includes('extra time'))).toEqual([
      expect.stringMatching(/^"mistyped@example.com" is given extra time, but no account/),
    ]);
  });

  it('says before publishing that a started paper must stay', async () => {
    const test = await filledTest();
    await author.publish(test.courseId);
    await cloud.functions.idle();
    await newCandidate(cloud, test.id);
    const was = await test.sections();
    succeeded(await test.arrange(was.toReversed()));
    const problems = [expect.stringMatching(/Students have started it/)];
    expect(await test.check()).toMatchObject({ hasCandidates: true, problems });
    expect(succeeded(await author.send('GET', `/courses/${test.courseId}/problems`))).toEqual({ problems });
    expect((await author.act(test.courseId, 'publish')).body.error.code).toBe('not_ready');
    succeeded(await test.arrange(was));
    expect((await author.course(test.courseId)).state).toBe('published');
  });
});
