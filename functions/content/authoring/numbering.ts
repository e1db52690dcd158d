import { makeChapterId, makeLectureId, parseId } from '#shared/content/catalog/ids';
import { shortHash } from '../../platform/short-hash';
import type { YoutubeVideo } from '../catalog';
import { nameKey } from './names';

/** Lectures that are parts of one long video are distinguished by their start times. */
export const youtubeIdentity = ({ youtubeId, startSeconds }: YoutubeVideo) =>
  startSeconds ? `${youtubeId}@${startSeconds}` : youtubeId;

const withoutStart = (video: string) => (video.includes('@') ? video.slice(0, video.indexOf('@')) : video);

/** What identifies a chapter and its lectures. `video` and `documents` are content hashes or YouTube identities. */
export interface ChapterOutline {
  name: string;
  documents: string[];
  lectures: { title: string; video: string; statedId?: string }[];
}

type Numbered<Chapter extends ChapterOutline> = Omit<Chapter, 'lectures'> & {
  id: string;
  lectures: (Chapter['lectures'][number] & { id: string })[];
};

export type NumberedChapter = Numbered<ChapterOutline>;

/** `live` means it is in the published course. Names are stored as short digests, to fit one table item. */
interface KnownChapter {
  id: string;
  live: boolean;
  name: string;
  documents: string[];
  lastLecture: number;
}

interface KnownLecture {
  id: string;
  live: boolean;
  /** The lecture's latest chapter, which after a move differs from the chapter in its id. */
  chapterId: string;
  title: string;
  video: string;
}

/** The quiz that a chapter has, or had last. */
export interface KnownQuiz {
  id: string;
  /** Absent for a quiz that was removed before format 3. */
  bank?: string;
  /** The highest number that any of the chapter's quizzes has had. */
  lastNumber: number;
}

/** Every id that a course has assigned, and to which chapter or lecture. Most recently seen first. */
export interface IdRegistry {
  lastChapter: number;
  chapters: KnownChapter[];
  lectures: KnownLecture[];
  /** By chapter id. */
  quizzes?: Record<string, KnownQuiz>;
  /** By chapter id, the highest number that any of its tests has had. */
  lastTests?: Record<string, number>;
}

export const EMPTY_ID_REGISTRY: IdRegistry = { lastChapter: 0, chapters: [], lectures: [] };

/** An entry evicted past these limits gets a new id if it returns. Its old id is still never reused. */
const REGISTRY_LIMITS = { chapters: 500, lectures: 2000 };

const nameDigest = (name: string) => shortHash(nameKey(name)).slice(0, 10);

/** Updates the registry from the published course, whether the studio or an import published it. */
export function syncIdRegistry(registry: IdRegistry, published: NumberedChapter[]): IdRegistry {
  const lastLectures = new Map(registry.chapters.map(({ id, lastLecture }) => [id, lastLecture]));
  const lectures = published.flatMap((chapter) =>
    chapter.lectures.map(({ id, title, video }) => ({
      id,
      live: true,
      chapterId: chapter.id,
      title: nameDigest(title),
      video,
    })),
  );
  for (const { id } of lectures) {
    const { courseId, chapterNumber, lectureNumber } = parseId(id);
    const home = makeChapterId(courseId, chapterNumber);
    lastLectures.set(home, Math.max(lastLectures.get(home) ?? 0, lectureNumber));
  }
  const chapters = published.map(({ id, name, documents }) => ({
    id,
    live: true,
    name: nameDigest(name),
    documents,
    lastLecture: lastLectures.get(id) ?? 0,
  }));

  function withGone<Known extends { id: string; live: boolean }>(live: Known[], known: Known[], max: number) {
    const ids = new Set(live.map(({ id }) => id));
    const gone = known.filter(({ id }) => !ids.has(id)).map((entry) => ({ ...entry, live: false }));
    return [...live, ...gone].slice(0, max);
  }
  return {
    lastChapter: Math.max(
      registry.lastChapter,
      ...[...chapters, ...lectures].map(({ id }) => parseId(id).chapterNumber),
    ),
    chapters: withGone(chapters, registry.chapters, REGISTRY_LIMITS.chapters),
    lectures: withGone(lectures, registry.lectures, REGISTRY_LIMITS.lectures),
    quizzes: registry.quizzes,
    lastTests: registry.lastTests,
  };
}

/** Matches entries to known ones, trying each rule in turn. Within a rule the highest score wins. */
function matchByRules<Thing, Known>(
  things: Thing[],
  known: Known[],
  rules: ((thing: Thing, known: Known) => number | boolean)[],
) {
  const pairs = new Map<Thing, Known>();
  const free = new Set(known);
  for (const likeness of rules) {
    const candidates: { thing: Thing; entry: Known; score: number }[] = [];
    for (const thing of things.filter((unpaired) => !pairs.has(unpaired))) {
      for (const entry of free) {
        const score = Number(likeness(thing, entry));
        if (score > 0) candidates.push({ thing, entry, score });
      }
    }
    for (const { thing, entry } of candidates.toSorted((a, b) => b.score - a.score)) {
      if (!pairs.has(thing) && free.delete(entry)) pairs.set(thing, entry);
    }
  }
  return pairs;
}

/** Matches a chapter by its name or, if it was renamed, by its contents. */
function matchChapters(outline: ChapterOutline[], registry: IdRegistry, usesIds: boolean) {
  const statedIds = new Map(
    outline.map((chapter) => [
      chapter,
      new Set(usesIds ? chapter.lectures.map(({ statedId }) => statedId) : []),
    ]),
  );
  const names = new Map(outline.map((chapter) => [chapter, nameDigest(chapter.name)]));
  const titles = new Map(
    outline.map((chapter) => [chapter, new Set(chapter.lectures.map(({ title }) => nameDigest(title)))]),
  );
  const wholeVideos = new Map(
    outline.map((chapter) => [chapter, new Set(chapter.lectures.map(({ video }) => withoutStart(video)))]),
  );
  const held = new Map(
    registry.chapters.map((known) => [
      known,
      registry.lectures.filter(({ chapterId, live }) => chapterId === known.id && live === known.live),
    ]),
  );
  const sameName = (chapter: ChapterOutline, known: KnownChapter) => names.get(chapter) === known.name;
  function sameContent(chapter: ChapterOutline, known: KnownChapter) {
    const before = held.get(known) ?? [];
    const files = new Set([...chapter.documents, ...chapter.lectures.map(({ video }) => video)]);
    const sharedFiles = [...known.documents, ...before.map(({ video }) => video)].filter((file) =>
      files.has(file),
    );
    // Weighs half as much as a shared file, since other chapters may hold other parts of the same video.
    const gainsStart = before.some(({ video }) => wholeVideos.get(chapter)?.has(video));
    const sharedTitles = before.filter(({ title }) => titles.get(chapter)?.has(title));
    const sharedIds = before.filter(({ id }) => statedIds.get(chapter)?.has(id));
    // One title in common proves nothing: any chapter may have an "Introduction".
    return (
      sharedIds.length +
      (sharedFiles.length || (gainsStart ? 0.5 : 0)) +
      (sharedTitles.length > 1 ? sharedTitles.length : 0)
    );
  }
  return matchByRules(outline, registry.chapters, [
    (chapter, known) => known.live && sameName(chapter, known),
    (chapter, known) => sameName(chapter, known) && sameContent(chapter, known),
    (chapter, known) => known.live && sameContent(chapter, known),
    sameName,
    sameContent,
  ]);
}

type LectureIdentity = Omit<KnownLecture, 'id' | 'live'>;

const sameVideo = (seen: LectureIdentity, known: LectureIdentity) => seen.video === known.video;
const sameWholeVideo = (seen: LectureIdentity, known: LectureIdentity) =>
  withoutStart(seen.video) === withoutStart(known.video);
const sameOrGainsStart = (seen: LectureIdentity, known: LectureIdentity) =>
  sameVideo(seen, known) || withoutStart(seen.video) === known.video;
const samePlace = (seen: LectureIdentity, known: LectureIdentity) =>
  seen.title === known.title && seen.chapterId === known.chapterId;

/** Without an id, a lecture is matched by its video or, if that was replaced, by title within its chapter. */
const LECTURE_RULES: ((seen: LectureIdentity, known: KnownLecture) => boolean)[] = [
  (seen, known) => sameVideo(seen, known) && samePlace(seen, known),
  (seen, known) => sameOrGainsStart(seen, known) && samePlace(seen, known),
  (seen, known) => sameOrGainsStart(seen, known) && seen.title === known.title,
  (seen, known) => known.live && sameVideo(seen, known) && seen.chapterId === known.chapterId,
  (seen, known) => known.live && sameVideo(seen, known),
  (seen, known) => known.live && sameWholeVideo(seen, known) && seen.title === known.title,
  (seen, known) => known.live && samePlace(seen, known),
  (seen, known) => known.live && sameOrGainsStart(seen, known),
  sameVideo,
  samePlace,
];

/** Whether the `id` column of a lectures table was used. */
export interface IdColumn {
  isUsed: boolean;
  /** The first row whose id does not belong to it. */
  foreignRow?: { id: string; title: string };
}

/**
 * The outline's ids are used only if they belong to this course. A copy of the course in another academy has
 * its own numbering, which is detected by an unchanged lecture that states a different id.
 */
function checkStatedIds(outline: ChapterOutline[], { lectures }: IdRegistry): IdColumn {
  const known = new Map(lectures.map((lecture) => [lecture.id, `${lecture.title} ${lecture.video}`]));
  const contents = new Set(lectures.filter(({ live }) => live).map(({ id }) => known.get(id)));
  const stated = outline
    .flatMap((chapter) => chapter.lectures)
    .flatMap(({ statedId: id, title, video }) =>
      id ? { id, title, content: `${nameDigest(title)} ${video}` } : [],
    );
  const misnumbered = stated.find(({ id, content }) => known.get(id) !== content && contents.has(content));
  return {
    isUsed: !misnumbered && stated.some(({ id }) => known.has(id)),
    foreignRow: misnumbered ?? stated.find(({ id }) => !known.has(id)),
  };
}

/** Assigns ids to chapters and lectures. Store the returned registry before using the new ids. */
export function assignIds<Chapter extends ChapterOutline>(
  courseId: string,
  outline: Chapter[],
  before: IdRegistry,
) {
  const registry = structuredClone(before);
  const idColumn = checkStatedIds(outline, registry);
  const knownChapters = matchChapters(outline, registry, idColumn.isUsed);
  function newChapter({ name, documents }: ChapterOutline) {
    const id = makeChapterId(courseId, ++registry.lastChapter);
    const known = { id, live: false, name: nameDigest(name), documents, lastLecture: 0 };
    registry.chapters.push(known);
    return known;
  }
  const placed = outline.map((chapter) => {
    const home = knownChapters.get(chapter) ?? newChapter(chapter);
    const rows = chapter.lectures.map((lecture) => ({
      lecture,
      seen: { chapterId: home.id, title: nameDigest(lecture.title), video: lecture.video },
    }));
    return { chapter, home, rows };
  });

  const statedIds = new Map(
    placed.flatMap(({ rows }) => rows.map(({ seen, lecture }) => [seen, lecture.statedId])),
  );
  const knownLectures = matchByRules([...statedIds.keys()], registry.lectures, [
    (seen, known) => idColumn.isUsed && statedIds.get(seen) === known.id,
    ...LECTURE_RULES,
  ]);
  function newLecture(home: KnownChapter, seen: LectureIdentity) {
    const known = { id: makeLectureId(home.id, ++home.lastLecture), live: false, ...seen };
    registry.lectures.push(known);
    return known;
  }
  const chapters = placed.map(({ chapter, home, rows }): Numbered<Chapter> => ({
    ...chapter,
    id: home.id,
    lectures: rows.map(({ lecture, seen }) => ({
      ...lecture,
      id: (knownLectures.get(seen) ?? newLecture(home, seen)).id,
    })),
  }));
  return { chapters, registry, idColumn };
}
