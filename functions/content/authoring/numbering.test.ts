import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { assignIds, EMPTY_ID_REGISTRY, syncIdRegistry } from './numbering';

/** Imports one outline after another, as the importer does. */
function newCourse() {
  let [registry, published] = [EMPTY_ID_REGISTRY, []];
  return (outline, { fails = false } = {}) => {
    const assigned = assignIds('cs01', outline, syncIdRegistry(registry, published));
    registry = assigned.registry;
    if (!fails) published = assigned.chapters;
    return assigned.chapters;
  };
}

const chapter = (name, ...lectures) => ({
  name,
  documents: [],
  lectures: lectures.map(([title, video]) => ({ title, video })),
});

const idsOf = (chapters) =>
  chapters.map(({ id, lectures }) => [id, ...lectures.map((lecture) => lecture.id)]);

/** An author's edits. `key` is an entry's true identity, which the importer never sees. */
function newAuthor() {
  let count = 0;
  const fresh = () => `n${count++}`;
  const lecture = () => ({ key: fresh(), title: fresh(), video: fresh() });
  const newChapter = () => ({ key: fresh(), name: fresh(), documents: [], lectures: [lecture(), lecture()] });
  const chapters = [newChapter(), newChapter()];
  const [removedLectures, removedChapters] = [[], []];
  const at = (list, n) => list[n % list.length];
  const take = (list, n) => (list.length > 1 ? list.splice(n % list.length, 1) : []);
  const insert = (list, n, things) => list.splice(n % (list.length + 1), 0, ...things);
  const edits = {
    addLecture: (a, b) => insert(at(chapters, a).lectures, b, [lecture()]),
    addChapter: (a) => insert(chapters, a, [newChapter()]),
    retitle: (a, b) => (at(at(chapters, a).lectures, b).title = fresh()),
    replaceVideo: (a, b) => (at(at(chapters, a).lectures, b).video = fresh()),
    renameChapter: (a) => (at(chapters, a).name = fresh()),
    moveLecture: (a, b, c) => insert(at(chapters, c).lectures, b, take(at(chapters, a).lectures, b)),
    moveChapter: (a, b) => insert(chapters, b, take(chapters, a)),
    removeLecture: (a, b) => removedLectures.push(...take(at(chapters, a).lectures, b)),
    removeChapter: (a) => removedChapters.push(...take(chapters, a)),
    restoreLecture: (a, b) => insert(at(chapters, a).lectures, b, removedLectures.splice(0, 1)),
    restoreChapter: (a) => insert(chapters, a, removedChapters.splice(0, 1)),
  };
  return { chapters, edits };
}

describe('ids', () => {
  it('stay with their chapter or lecture through any edits, and are never given to another', () => {
    const edit = fc.tuple(
      fc.constantFrom(...Object.keys(newAuthor().edits)),
      fc.nat(20),
      fc.nat(20),
      fc.nat(20),
      fc.boolean(),
    );
    const property = fc.property(fc.array(edit, { maxLength: 30, size: 'max' }), (steps) => {
      const [{ chapters, edits }, publish] = [newAuthor(), newCourse()];
      const [idOf, ownerOf] = [new Map(), new Map()];
      function check() {
        for (const { key, id } of publish(chapters).flatMap((entry) => [entry, ...entry.lectures])) {
          expect([id, key]).toEqual([idOf.get(key) ?? id, ownerOf.get(id) ?? key]);
          idOf.set(key, id);
          ownerOf.set(id, key);
        }
      }
      check();
      for (const [name, a, b, c, failsFirst] of steps) {
        edits[name](a, b, c);
        if (failsFirst) publish(chapters, { fails: true });
        check();
      }
    });
    fc.assert(property, { seed: 2026, numRuns: 150 });
  });

  it('do not pass from one Introduction to another', () => {
    const publish = newCourse();
    publish([chapter('Sets', ['Introduction', 'a'])]);
    expect(idsOf(publish([chapter('Graphs', ['Introduction', 'b'])]))).toEqual([['cs01_2', 'cs01_2_1']]);
  });

  it('survive a chapter being renamed and recorded again at once', () => {
    const publish = newCourse();
    publish([chapter('Sets', ['Union', 'a'], ['Product', 'b'])]);
    expect(idsOf(publish([chapter('Set Theory', ['Product', 'c'], ['Union', 'd'])]))).toEqual([
      ['cs01_1', 'cs01_1_2', 'cs01_1_1'],
    ]);
  });

  it('tell apart two uses of one video', () => {
    const publish = newCourse();
    publish([chapter('Sets', ['Watch', 'a'], ['Revise', 'a'])]);
    expect(idsOf(publish([chapter('Sets', ['Revise', 'a'], ['Watch', 'a'])]))).toEqual([
      ['cs01_1', 'cs01_1_2', 'cs01_1_1'],
    ]);
  });
});

describe('the parts of one video', () => {
  const parts = (text) => text.split(', ').map((part) => part.split(' '));

  it.each([
    ['gain their start times', 'A v, B v', 'New v, B v@60, A v@5', [3, 2, 1]],
    ['gain a start time and a title at once', 'A v', 'X v@5', [1]],
    ['are retitled and reordered', 'A v, B v@60, C v@90', 'Z v@90, Y v@60, X v', [3, 2, 1]],
    ['pass their titles along', 'A v, B v@90', 'A v, B v@60, C v@90', [1, 3, 2]],
    ['have a start time corrected', 'A v, B v@60', 'B v@65', [2]],
    ['lose one and gain another', 'A v, B v@60', 'A v, C v@90', [1, 3]],
  ])('keep their ids when they %s', (_, before, after, numbers) => {
    const publish = newCourse();
    publish([chapter('Sets', ...parts(before))]);
    expect(idsOf(publish([chapter('Sets', ...parts(after))]))).toEqual([
      ['cs01_1', ...numbers.map((number) => `cs01_1_${number}`)],
    ]);
  });

  it('identify their renamed chapters', () => {
    const publish = newCourse();
    publish([chapter('Sets', ['A', 'v']), chapter('Maps', ['B', 'v@60']), chapter('Trees', ['C', 'w'])]);
    const renamed = [chapter('Z', ['C', 'w@5']), chapter('Y', ['B', 'v@60']), chapter('X', ['A', 'v'])];
    expect(publish(renamed).map(({ id }) => id)).toEqual(['cs01_3', 'cs01_2', 'cs01_1']);
  });
});
