import { byKind } from '#shared/by-kind';
import type { CourseCard, LectureCard, OutlineItem } from '#shared/content/catalog/api';
import { coursePath, itemPath } from '#shared/content/catalog/paths';
import { versionedPosterKey } from '#shared/content/media/keys';
import { DAY } from '#shared/time';
import {
  type Chapter,
  type Course,
  type CourseItem,
  itemsOf,
  lecturesOf,
  startSecondsOf,
  youtubeOf,
} from './model';

const NEW_TAG_TIME = 7 * DAY;
const LATEST_PER_COURSE = 4;

export type DatedLecture = LectureCard & { publishedAt: number };

const ownPoster = ({ id, posterVersion }: Course | CourseItem) =>
  posterVersion && `/${versionedPosterKey(id, posterVersion)}`;

function itemPoster(item: CourseItem) {
  // YouTube's thumbnail URL contains the video id, which is enough to watch the video.
  const youtubeId = item.paid ? undefined : youtubeOf(item)?.youtubeId;
  return ownPoster(item) ?? (youtubeId && `https://i.ytimg.com/vi/${youtubeId}/hqdefault.jpg`);
}

export const isDownloadable = ({ noDownloads }: Pick<Course, 'noDownloads'>, { kind, source }: CourseItem) =>
  !noDownloads && kind === 'lecture' && source.kind === 'file';

export function outlineItem(course: Course, chapter: Chapter, item: CourseItem): OutlineItem {
  const { id, kind, name, paid, durationSeconds, pages } = item;
  const path = itemPath(course, chapter.name, item);
  return {
    id,
    kind,
    name,
    paid,
    outsideFuel: course.outsideFuel,
    durationSeconds,
    startSeconds: startSecondsOf(item),
    pages,
    path,
    poster: itemPoster(item),
    publishedAt: kind === 'lecture' ? item.publishedAt : undefined,
  };
}

/** A course's items in display order, as lists outside the course show them. */
export function itemCards(course: Course): DatedLecture[] {
  return course.chapters.flatMap((chapter) =>
    chapter.items.map((item) => ({
      ...outlineItem(course, chapter, item),
      poster: itemPoster(item) ?? ownPoster(course),
      courseName: course.name,
      chapterName: chapter.name,
      publishedAt: item.publishedAt,
    })),
  );
}

export const lectureCards = (course: Course) => itemCards(course).filter(({ kind }) => kind === 'lecture');

export const newestFirst = (a: DatedLecture, b: DatedLecture) => b.publishedAt - a.publishedAt;

/** Only a few, so that one large import does not fill the home page. */
export const latestLectures = (course: Course) =>
  lectureCards(course).toSorted(newestFirst).slice(0, LATEST_PER_COURSE);

/** A course gets the "new" tag when items are added after its first publication. */
function newTagEnd(items: CourseItem[]) {
  const times = items.map((item) => item.publishedAt);
  const newest = Math.max(...times);
  return newest > Math.min(...times) ? newest + NEW_TAG_TIME : undefined;
}

export function courseCard(course: Course): CourseCard {
  const { id, name, description, certification, status, chapters } = course;
  const items = itemsOf(course);
  const lectures = lecturesOf(course);
  const hasDownloads = items.some(
    (item) => item.kind === 'notes' || item.kind === 'slides' || isDownloadable(course, item),
  );
  return {
    id,
    name,
    description,
    certification: !!certification,
    outsideFuel: course.outsideFuel,
    status,
    language: course.language,
    path: coursePath(course),
    poster: ownPoster(course) ?? lectures.map(itemPoster).find(Boolean),
    lecturesOnly: chapters.length === 1 && lectures.length === items.length,
    chapterCount: chapters.length,
    lectureCount: lectures.length,
    quizCount: items.filter((item) => item.kind === 'quiz').length,
    testCount: items.filter((item) => item.kind === 'test').length || undefined,
    onlineOnly: !hasDownloads || undefined,
    durationSeconds: lectures.reduce((sum, lecture) => sum + (lecture.durationSeconds ?? 0), 0),
    showNewTagTill: newTagEnd(items),
  };
}

/** What a page needs to play or show an item. */
export const mediaUrlsOf = ({ source, captions = [] }: CourseItem, servedAt = (key: string) => key) => ({
  ...byKind(source, {
    file: ({ key }) => ({ url: `/${servedAt(key)}` }),
    youtube: ({ youtubeId, startSeconds }) => ({ youtubeId, startSeconds }),
    quiz: () => ({}),
    test: () => ({}),
  }),
  captions: captions.map(({ language, key }) => ({ language, url: `/${servedAt(key)}` })),
});
