import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { DAY, istMonth } from '#shared/time';
import { cookiesFrom } from '#test/api';
import { giveCoins, importTestCourse, sit } from '#test/attempts';
import { newCloud } from '#test/cloud';
import { openItem, outlineOf, pdf, picture } from '#test/course-files';
import { hasFile } from '#test/courses';
import { messageOf, newAuthor } from '#test/studio';
import { catalogOf, codeOf, namesIn, rename } from './calls';

let cloud, author;
beforeAll(async () => {
  cloud = await newCloud();
  author = await newAuthor(cloud);
});
afterAll(() => cloud.stop());

const remove = async (id) =>
  author.edit(id.split('_')[0], { type: 'remove', id, stamp: (await author.item(id)).stamp });

describe('a draft', () => {
  it('is seen by authors alone until it is published, and so are later changes', async () => {
    const { id } = await author.newCourse();
    await author.attach(`${id}_1`, 'notes', 'notes.pdf', await pdf(3));
    expect(await codeOf(cloud.visitor.get(`/api/public/courses/${id}`))).toBe('not_found');
    expect(await codeOf(cloud.visitor.post(`/api/learning/items/${id}_1_n/open`))).toBe('not_found');
    expect(await catalogOf(cloud)).toEqual([]);
    const preview = await author.send('POST', `/items/${id}_1_n/preview`);
    const headers = { cookie: cookiesFrom(preview) };
    expect((await fetch(cloud.url + preview.body.url, { headers })).status).toBe(200);
    const previewed = (await author.send('GET', `/courses/${id}/preview`)).body;

    for (const item of previewed.chapters[0].items.filter(({ kind }) => kind === 'lecture'))
      item.publishedAt = expect.any(Number);

    await author.publish(id);
    expect(await outlineOf(cloud, id)).toEqual(previewed);
    await rename(author, `${id}_1_1`, 'One', 'First');

    expect(namesIn(await outlineOf(cloud, id))).toEqual([['One', 'Two', 'Basics']]);
    expect(await author.course(id)).toMatchObject({
      state: 'changed',
      changes: ['Changes the name of the lecture "First"'],
    });
    await author.act(id, 'discard');
    expect(await author.course(id)).toMatchObject({ state: 'published', changes: [] });
    const admin = await cloud.newUser({ roles: ['admin'] });
    const { items } = (await admin.get(`/api/staff/audit?month=${istMonth(Date.now())}`)).body;
    expect(items.filter(({ actor }) => actor === author.id).map(({ action }) => action)).toEqual([
      'course.discardDraft',
      'course.edit.item',
      'course.publish',
      'course.upload.notes',
      'course.edit.addLectures',
      'course.edit.addChapter',
      'course.create',
    ]);
  });

  it('is not published while anything lacks its content, or a bank is too small', async () => {
    const { id } = await author.newCourse();
    await author.add(id, { type: 'addChapter', name: 'Empty' });
    await author.add(id, { type: 'addLectures', id: `${id}_1`, lectures: [{ name: 'Silent' }] });
    await author.add(id, { type: 'addQuiz', id: `${id}_1` });
    await author.add(id, { type: 'addCertification' });

    expect((await author.course(id)).problems).toEqual([
      'The chapter "Empty" is empty.',
      'The lecture "Silent" has no video.',
      'The quiz "Basics" has no questions.',
      'A certification test of 10 needs a bank of 30 questions, and has 0.',
    ]);
    expect(await codeOf(author.act(id, 'publish'))).toBe('not_ready');
  });

  it("is not published while a quiz shows a certification's answer", async () => {
    const { id } = await importTestCourse(cloud);
    const [secret] = (await author.send('GET', `/banks/${id}`)).body.items;
    await author.send('POST', `/banks/${id}_1_q/questions`, { question: secret });

    expect(await messageOf(author.act(id, 'publish'))).toMatch(/shows the answer to .*"T 0"/);
  });

  it('keeps ids through moves, and never gives a number twice', async () => {
    const { id } = await author.newCourse();
    const [chapterId] = await author.add(id, { type: 'addChapter', name: 'More' });
    await author.add(id, { type: 'move', id: `${id}_1_1`, chapterId });
    await author.add(id, { type: 'move', id: chapterId, before: `${id}_1` });
    await remove(`${id}_1_2`);
    await author.add(id, { type: 'addLectures', id: `${id}_1`, lectures: [{ name: 'Three' }] });

    const { chapters } = await author.course(id);
    expect(chapters.map(({ items }) => items.map((item) => item.id))).toEqual([[`${id}_1_1`], [`${id}_1_3`]]);
  });

  it("keeps a YouTube link's start time, and shows it", async () => {
    const { id } = await author.newCourse();
    const lectures = [{ name: 'Part', youtube: 'youtube.com/watch?v=aaaaaaaaaaa&t=2m' }];
    const [added] = await author.add(id, { type: 'addLectures', id: `${id}_1`, lectures });
    const { fields, startSeconds } = await author.item(added);
    expect([fields.youtube, startSeconds]).toEqual(['https://youtu.be/aaaaaaaaaaa?t=120', 120]);

    await author.add(id, {
      type: 'item',
      id: added,
      set: { youtube: 'youtu.be/aaaaaaaaaaa#t=5' },
      was: fields,
    });
    expect((await author.send('POST', `/items/${added}/preview`)).body.startSeconds).toBe(5);
  });

  it.each([
    [{ type: 'addChapter', name: ' BASICS ' }, /already a chapter named/],
    [{ type: 'addChapter', name: '\u200B' }, /Give it a name/],
    [
      { type: 'addLectures', id: '_1', lectures: [{ name: 'X', youtube: 'vimeo.com/1' }] },
      /not a YouTube video/,
    ],
    [{ type: 'item', id: '_1_1', set: { duration: 'soon' }, was: { duration: '' } }, /not a duration/],
    [{ type: 'addQuiz', id: '_9' }, /removed that chapter/],
  ])('refuses %j', async (edit, message) => {
    const { id } = await author.newCourse();

    expect(await messageOf(author.edit(id, { ...edit, id: edit.id && id + edit.id }))).toMatch(message);
  });
});

describe('removing content', () => {
  it('breaks no progress, bookmark, result or certificate, even when the whole course goes', async () => {
    const { id, quizId } = await importTestCourse(cloud);
    await author.attach(id, 'poster', 'p.png', await picture('blue'));
    await author.attach(`${id}_1`, 'notes', 'n.pdf', await pdf(2));
    await author.publish(id);
    const notesKey = (await openItem(cloud, `${id}_1_n`)).url.slice(1);
    const student = await cloud.newUser();
    await student.post(`/api/learning/items/${id}_1_1/open`);
    await student.put(`/api/learning/items/${id}_1_1/completion`);
    expect((await student.put(`/api/learning/bookmarks/${id}_1_1`)).status).toBe(200);
    const { attemptId } = await sit(cloud, student, { quizId }, 6);
    await giveCoins(cloud, student.id, 60);
    const bought = (await student.post('/api/certifications', { courseId: id })).body;
    const { certificate } = await sit(cloud, student, { ...bought, name: 'Asha Rao' }, 10);
    const paths = [
      '/api/learning/progress',
      '/api/learning/continue',
      '/api/learning/bookmarks',
      '/api/certifications',
      `/api/attempts/${attemptId}/result`,
      `/api/attempts/${bought.certificationId}/result`,
      `/api/public/certificates/${certificate.publicId}`,
      '/api/learning/bookmarked',
      '/api/learning/history',
      `/poster/${id}.480.jpeg`,
    ];
    async function expectWhole() {
      for (const path of paths) expect([path, (await student.get(path)).status]).toEqual([path, 200]);
      expect((await student.get(paths[0])).body.courses[0].completed).toContain(`${id}_1_1`);
    }

    await remove(`${id}_1_1`);
    await remove(quizId);
    await author.publish(id);
    await expectWhole();

    await author.act(id, 'unpublish');
    expect(await codeOf(student.get(`/api/quizzes/${id}_2_q`))).toBe('not_found');
    cloud.clock.advance(8 * DAY);
    await cloud.settle();
    cloud.clock.advance(-8 * DAY);
    await author.publish(id);
    expect((await (await openItem(cloud, `${id}_1_n`)).get()).status).toBe(200);

    expect(await codeOf(author.act(id, 'discard'))).toBe('refused');
    await author.act(id, 'unpublish');
    await author.act(id, 'discard');
    cloud.clock.advance(2 * DAY);
    await cloud.settle();
    cloud.clock.advance(-2 * DAY);
    await expectWhole();
    expect(await hasFile(cloud, notesKey)).toBe(false);
    expect((await author.newCourse()).id).not.toBe(id);
  });
});

it('makes every chapter of a course paid at once', async () => {
  const { id } = await author.newCourse();
  await author.publish(id);
  await author.edit(id, { type: 'addChapter', name: 'More' });
  await author.edit(id, {
    type: 'addLectures',
    id: `${id}_2`,
    lectures: [{ name: 'Three', youtube: 'ccccccccccc' }],
  });
  await author.edit(id, { type: 'setPaid', id, paid: true });
  expect((await author.send('GET', `/courses/${id}`)).body.changes).toContain('Makes the lecture "One" paid');
  await author.publish(id);
  const { chapters } = await outlineOf(cloud, id);
  expect(chapters.map(({ items }) => items.map(({ paid }) => paid))).toEqual([[true, true], [true]]);
});

it('says of a course on YouTube that nothing in it can be downloaded, until it has notes', async () => {
  const { id } = await author.newCourse();
  const publishedCard = async () => {
    await author.publish(id);
    return (await catalogOf(cloud)).flatMap(({ courses }) => courses).find((card) => card.id === id);
  };
  expect((await publishedCard()).onlineOnly).toBe(true);
  await author.attach(`${id}_1`, 'notes', 'notes.pdf', await pdf(1));
  expect((await publishedCard()).onlineOnly).toBeUndefined();
});
