import type { Level, Marking } from '#shared/assessment/grading/marking';
import type { PaperOutline } from '#shared/assessment/tests/paper';
import type { TestSettings } from '#shared/assessment/tests/settings';
import type { ItemKind } from '#shared/content/catalog/ids';
import { versionedPosterPrefix } from '#shared/content/media/keys';

export interface QuizSettings {
  questions?: number;
  minutes?: number;
  /** Applies to level 2. */
  marking: 'negative' | 'gate';
  shuffleOptions?: boolean;
}

export interface QuizSource {
  kind: 'quiz';
  /** The version of its bank of questions. */
  bank: string;
  /** As entered by the author. `levels` is derived from these settings and the bank. */
  settings: QuizSettings;
  /** Only the levels that have questions. */
  levels: { level: Level; questionCount: number; minutes: number; marking: Marking }[];
}

export interface TestSource {
  kind: 'test';
  bank: string;
  settings: TestSettings;
  /** Derived from the settings and the bank. */
  outline: PaperOutline;
}

export interface CertificationTerms {
  bank: string;
  /** In coins. */
  price: number;
  retakePrice: number;
  retakeDays: number;
  questionCount: number;
  minutes: number;
  /** 1 has two signatures, and 2 has one. */
  variant: 1 | 2;
  /** Who signs for the academy. */
  signatory?: string;
  shuffleOptions?: boolean;
}

export interface YoutubeVideo {
  youtubeId: string;
  /** Where in the video the lecture begins. Absent for the video's own beginning. */
  startSeconds?: number;
}

interface YoutubeSource extends YoutubeVideo {
  kind: 'youtube';
}

interface FileSource {
  kind: 'file';
  /** In the files bucket, under the item's own media prefix: an HLS playlist or a PDF. */
  key: string;
}

export type ItemSource = YoutubeSource | FileSource | QuizSource | TestSource;

export interface CourseItem {
  id: string;
  kind: ItemKind;
  name: string;
  paid: boolean;
  source: ItemSource;
  /** When the item first appeared. Importing it again does not make it new. */
  publishedAt: number;
  durationSeconds?: number;
  pages?: number;
  /** WebVTT files, each with a BCP 47 language tag. */
  captions?: { language: string; key: string }[];
  /** Named moments in a lecture, in order. */
  chapterMarks?: { seconds: number; title: string }[];
  /** Present when there is a poster. It changes with the picture, to invalidate caches. */
  posterVersion?: string;
}

/** An uploaded video that is not yet the lecture's source. */
export interface VideoUpload {
  name: string;
  key: string;
  /** The key prefix of the HLS output. Set once transcoding starts. */
  prefix?: string;
  /** It is the recording of this batch's class, and is published as soon as it is ready. */
  forBatchId?: string;
  error?: string;
}

/** An item of a draft, which may not have its content yet. */
export interface WorkingItem extends Omit<CourseItem, 'source' | 'publishedAt'> {
  source?: ItemSource;
  publishedAt?: number;
  upload?: VideoUpload;
}

export interface Chapter<Item = CourseItem> {
  id: string;
  name: string;
  /** In display order, as the chapters are. */
  items: Item[];
}

/** A course is one item in the table, so that it is read in one call and published whole or not at all. */
export interface Course<Item = CourseItem> {
  id: string;
  name: string;
  description: string;
  /** The sort order within the course's stream. */
  order: number;
  status: 'complete' | 'ongoing';
  certification?: CertificationTerms;
  /** Fuel does not open its paid items. */
  outsideFuel?: true;
  /** Students cannot keep its lectures on their devices. */
  noDownloads?: true;
  /** Absent for English. */
  language?: string;
  instructorIds: string[];
  posterVersion?: string;
  /** Names its `SalesCopy`, which is stored apart because the course is read for every lecture. */
  salesCopyVersion?: string;
  /** The lecture that its page offers as a sample. Read it through `sampleOf`. */
  sampleId?: string;
  chapters: Chapter<Item>[];
  /** Counts publications, from 1. */
  revision: number;
}

export type WorkingCourse = Course<WorkingItem>;

export interface Stream {
  id: string;
  name: string;
  /** Lower comes first. */
  priority: number;
}

export interface Faculty {
  /** The slug of the name. */
  id: string;
  name: string;
  streamId: string;
  priority: number;
  quote?: string;
  location?: string;
  links?: Partial<Record<'facebook' | 'twitter' | 'instagram' | 'email', string>>;
  /** A path on the site. */
  photo?: string;
  /** Set by an import, and cleared when the profile is saved in the studio. */
  imported?: boolean;
  /** Counts saves, by staff and by imports. */
  revision?: number;
}

export const itemsOf = <Item>(course: Course<Item>) => course.chapters.flatMap((chapter) => chapter.items);

export const lecturesOf = <Item extends Pick<CourseItem, 'kind'>>(course: Course<Item>) =>
  itemsOf(course).filter(({ kind }) => kind === 'lecture');

/** Absent if the chosen lecture has since been removed or made paid. */
export const sampleOf = (course: WorkingCourse) =>
  lecturesOf(course).find(({ id, paid }) => id === course.sampleId && !paid);

export const youtubeOf = ({ source }: WorkingItem) => (source?.kind === 'youtube' ? source : undefined);

export const startSecondsOf = (item: WorkingItem) => youtubeOf(item)?.startSeconds;

export const quizOf = ({ source }: WorkingItem) => (source?.kind === 'quiz' ? source : undefined);

export const testOf = ({ source }: WorkingItem) => (source?.kind === 'test' ? source : undefined);

export const assessmentOf = (item: WorkingItem) => quizOf(item) ?? testOf(item);

/** The item with this id and its chapter, if `sourceOf` gives it a source: `quizOf`, `testOf` or `assessmentOf`. */
export function findInCourse<Item extends WorkingItem, Source>(
  course: Course<Item> | undefined,
  id: string,
  sourceOf: (item: WorkingItem) => Source | undefined,
) {
  const chapter = course?.chapters.find(({ items }) => items.some((item) => item.id === id));
  const item = chapter?.items.find((each) => each.id === id);
  const source = item && sourceOf(item);
  return course && chapter && item && source ? { course, chapter, item, source } : undefined;
}

/** The `media/<item id>/<hash>/` of a key. */
const prefixOf = (key: string) => `${key.split('/', 3).join('/')}/`;

const mediaOf = ({ source, captions = [], upload }: WorkingItem) =>
  [source?.kind === 'file' && source.key, upload?.prefix, ...captions.map(({ key }) => key)].flatMap((key) =>
    key ? prefixOf(key) : [],
  );

const posterOf = ({ id, posterVersion }: WorkingCourse | WorkingItem) =>
  posterVersion ? versionedPosterPrefix(id, posterVersion) : [];

/** The key prefixes of all files that these versions of a course use. */
export function mediaPrefixesOf(...forms: (WorkingCourse | undefined)[]) {
  const courses = forms.filter((course) => course !== undefined);
  const items = courses.flatMap(itemsOf);
  return new Set([...items.flatMap(mediaOf), ...[...courses, ...items].flatMap(posterOf)]);
}

/** The version of a quiz's or a test's bank or, for the course's own id, of its certification's. */
export const bankVersionOf = (course: WorkingCourse, id: string) =>
  id === course.id ? course.certification?.bank : findInCourse(course, id, assessmentOf)?.source.bank;

/** The version of each of a course's banks, by its item's id or, for the certification, the course's. */
export const banksOf = (course?: WorkingCourse) =>
  new Map([
    ...(course?.certification ? [[course.id, course.certification.bank] as const] : []),
    ...(course ? itemsOf(course) : []).flatMap((item) => {
      const source = assessmentOf(item);
      return source ? [[item.id, source.bank] as const] : [];
    }),
  ]);

/** What changing an assessment's questions changes in its course. `levels` is a quiz's, and the rest a test's. */
export type BankChange = Pick<QuizSource, 'bank'> &
  Partial<Pick<QuizSource, 'levels'> & Pick<TestSource, 'outline' | 'settings'>>;

/** `changes` is keyed as `banksOf` is. */
export function withBankChanges(course: WorkingCourse, changes: Record<string, BankChange>): WorkingCourse {
  const changeItem = (item: WorkingItem) => {
    const source = changes[item.id] && assessmentOf(item);
    return source ? { ...item, source: { ...source, ...changes[item.id] } as typeof source } : item;
  };
  return {
    ...course,
    certification: course.certification && { ...course.certification, ...changes[course.id] },
    chapters: course.chapters.map((chapter) => ({ ...chapter, items: chapter.items.map(changeItem) })),
  };
}

/** The name of the course itself, or of its chapter or item with this id. */
export const nameIn = (course: WorkingCourse, id: string) =>
  [course, ...course.chapters, ...itemsOf(course)].find((each) => each.id === id)?.name;
