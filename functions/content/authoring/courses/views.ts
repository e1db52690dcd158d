import type { StudioItem } from '#shared/content/authoring/api';
import type { CertificationFields, ItemFields } from '#shared/content/authoring/edits';
import { itemPath } from '#shared/content/catalog/paths';
import { versionedPosterKey } from '#shared/content/media/keys';
import { shortHash } from '../../../platform/short-hash';
import { stableJson } from '../../../platform/table';
import {
  type CertificationTerms,
  quizOf,
  startSecondsOf,
  type WorkingCourse,
  type WorkingItem,
} from '../../catalog';
import { hashInKey, writeYoutube } from '../../media';
import { contentIdentityOf } from '../outline';
import { isReady } from '../readiness';

export const contentFingerprint = (thing: object) => shortHash(stableJson(thing));

const formatDuration = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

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
  return { name, paid, youtube, duration, questions, minutes, marking, shuffleOptions };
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
  percent?: number,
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
  upload: item.upload && { ...item.upload, percent },
});
