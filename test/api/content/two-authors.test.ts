import { beforeAll, describe, expect, it } from 'vitest';
import { sharedCloud } from '#test/cloud';
import { pdf, picture } from '#test/course-files';
import { CAPTIONS, messageOf, newAuthor, question } from '#test/studio';
import { codeOf, rename } from './calls';

let cloud, author, other;
beforeAll(async () => {
  cloud = await sharedCloud();
  [author, other] = [await newAuthor(cloud), await newAuthor(cloud)];
});

describe('two authors', () => {
  it('both keep what they change at the same moment', async () => {
    const { id } = await author.newCourse();
    const lecture = `${id}_1_1`;

    await Promise.all([
      rename(author, lecture, 'One', 'First'),
      other.edit(id, { type: 'item', id: lecture, set: { paid: true }, was: { paid: false } }),
      author.add(id, { type: 'addChapter', name: 'A' }),
      other.add(id, { type: 'addChapter', name: 'B' }),
    ]);

    expect((await author.item(lecture)).fields).toMatchObject({ name: 'First', paid: true });
    expect((await author.course(id)).chapters.map((each) => each.id)).toEqual(
      [1, 2, 3].map((n) => `${id}_${n}`),
    );
  });

  it("cannot overwrite, remove or publish what they have not seen of each other's work", async () => {
    const { id } = await author.newCourse();
    const [{ version }, { stamp }] = [await author.course(id), await author.item(`${id}_1_1`)];
    await rename(other, `${id}_1_1`, 'One', 'Theirs');
    await other.attach(`${id}_1`, 'notes', 'a.pdf', await pdf(1));

    expect(await messageOf(rename(author, `${id}_1_1`, 'One', 'Mine'))).toMatch(/"name" to "Theirs"/);
    for (const attempt of [
      () => author.edit(id, { type: 'remove', id: `${id}_1_1`, stamp }),
      async () => author.attach(`${id}_1`, 'notes', 'b.pdf', await pdf(2)),
      () => author.send('POST', `/courses/${id}/publish`, { version }),
      () => author.send('POST', `/courses/${id}/discard`, { version }),
    ]) {
      expect(await codeOf(attempt())).toBe('edit_conflict');
    }
    expect((await rename(author, `${id}_1_1`, 'Theirs', 'Mine')).status).toBe(200);
  });

  it('remove only the poster and the captions that they have seen', async () => {
    const { id } = await author.newCourse();
    const lecture = `${id}_1_1`;
    await other.attach(lecture, 'poster', 'p.png', await picture('red'));
    await other.attach(lecture, 'captions', 'c.srt', CAPTIONS);
    const { poster, captions } = await author.item(lecture);
    const removals = (version, content) => [
      codeOf(author.edit(id, { type: 'removePoster', id: lecture, version })),
      codeOf(author.edit(id, { type: 'removeCaptions', id: lecture, language: 'en', content })),
    ];

    expect(await Promise.all(removals('older', 'older'))).toEqual(['edit_conflict', 'edit_conflict']);
    await Promise.all(removals(poster.version, captions[0].content));

    const left = await author.item(lecture);
    expect([left.poster, left.captions]).toEqual([undefined, []]);
  });

  it('cannot both change one question', async () => {
    const { id } = await author.newCourse();
    const [quizId] = await author.add(id, { type: 'addQuiz', id: `${id}_1` });
    const save = (who, text, replaces) =>
      who.send('POST', `/banks/${quizId}/questions`, { question: question(text), replaces });
    await save(author, 'First?');
    const [{ stamp }] = (await author.send('GET', `/banks/${quizId}`)).body.items;

    await Promise.all([save(other, 'Theirs?', stamp), save(author, 'Second?')]);

    expect(await codeOf(save(author, 'Mine?', stamp))).toBe('edit_conflict');
    expect(await messageOf(save(author, 'Theirs?'))).toBe('Question 1 of this bank reads the same.');
    expect(await messageOf(save(author, '![x](https://example.com/x.png)'))).toMatch(/not on this site/);
    expect((await author.item(quizId)).levels[0]).toEqual({ level: 1, questionCount: 2, minutes: 4 });
  });
});
