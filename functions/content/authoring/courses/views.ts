import type { StudioItem } from '#shared/content/authoring/api';
import type { CertificationFields, ItemFields, TestFields } from '#shared/content/authoring/edits';
import { itemPath } from '#shared/content/catalog/paths';
import { versionedPosterKey } from '#shared/content/media/keys';
import { languageOf } from '#shared/text/content-languages';
import { shortHash } from '../../../platform/short-hash';
import { stableJson } from '../../../platform/table';
import {
  type CertificationTerms,
  quizOf,
  startSecondsOf,
  testOf,
  type TestSource,
  type WorkingCourse,
  type WorkingItem,
} from '../../catalog';
import { hashInKey, writeYoutube } from '../../media';
import { contentIdentityOf } from '../outline';
import { isReady } from '../readiness';
import { writeChapterMarks } from './chapter-marks';

export const contentFingerprint = (thing: object) => shortHash(stableJson(thing));

const formatDuration = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export const detailsOf = (course: WorkingCourse) => ({
  ...course,
  language: languageOf(course),
  inFuel: !course.outsideFuel,
  downloads: !course.noDownloads,
});

export function fieldsOf(item: WorkingItem): ItemFields {
  const { name, paid, source, durationSeconds } = item;
  const {
    questions = null,
    minutes = null,
    marking = 'negative',
    shuffleOptions = false,
  } = quizOf(item)?.settings ?? {};
  const youtube = source?.kind === 'youtube' ? writeYoutube(source) : '';
  const duration = youtube && durationSeconds ? formatDuration(durationSeconds) : '';
  const chapterMarks = writeChapterMarks(item.chapterMarks);
  return { name, paid, youtube, duration, chapterMarks, questions, minutes, marking, shuffleOptions };
}

export function testFieldsOf({ name, paid }: WorkingItem, { settings }: TestSource): TestFields {
  const { opensAt = null, closesAt = null, resultsAt = null } = settings;
  return { ...settings, name, paid, opensAt, closesAt, resultsAt };
}

function testView(item: WorkingItem, isPublished: boolean) {
  const source = testOf(item);
  return source && { fields: testFieldsOf(item, source), outline: source.outline, isPublished };
}

export function termsAsFields(terms: CertificationTerms): CertificationFields {
  const { bank: _bank, variant, signatory = '', shuffleOptions = false, ...numbers } = terms;
  return { ...numbers, signatory, shuffleOptions, signatures: variant === 1 ? 2 : 1 };
}

export const posterOf = ({ id, posterVersion: version }: WorkingCourse | WorkingItem) =>
  version ? { url: `/${versionedPosterKey(id, version)}`, version } : undefined;

export const itemView = (
  course: WorkingCourse,
  chapterName: string,
  item: WorkingItem,
  { percent, isPublished }: { percent?: number; isPublished: boolean },
): StudioItem => ({
  ...item,
  stamp: contentFingerprint(item),
  path: itemPath(course, chapterName, item),
  fields: fieldsOf(item),
  ready: isReady(item),
  content: contentIdentityOf(item),
  startSeconds: startSecondsOf(item),
  poster: posterOf(item),
  captions: (item.captions ?? []).map(({ language, key }) => ({ language, content: hashInKey(key) })),
  levels: quizOf(item)?.levels ?? [],
  test: testView(item, isPublished),
  upload: item.upload && { ...item.upload, percent },
});
