import type { StudioItem } from '#shared/content/authoring/api';
import type { CertificationFields, ItemFields } from '#shared/content/authoring/edits';
import { itemPath } from '#shared/content/catalog/paths';
import { keptPosterKey } from '#shared/content/media/keys';
import { digest } from '../../../platform/digest';
import { stableJson } from '../../../platform/table';
import {
  type CertificationTerms,
  quizOf,
  startOf,
  type WorkingCourse,
  type WorkingItem,
} from '../../catalog';
import { hashIn, writeYoutube } from '../../media';
import { contentOf } from '../outline';
import { isReady } from '../readiness';

export const stampFor = (thing: object) => digest(stableJson(thing));

const asDuration = (seconds: number) =>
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
  const duration = youtube && durationSeconds ? asDuration(durationSeconds) : '';
  return { name, paid, youtube, duration, questions, minutes, marking, shuffleOptions };
}

export function termsAsFields(terms: CertificationTerms): CertificationFields {
  const { bank: _bank, variant, signatory = '', shuffleOptions = false, ...numbers } = terms;
  return { ...numbers, signatory, shuffleOptions, signatures: variant === 1 ? 2 : 1 };
}

export const posterOf = ({ id, posterVersion: version }: WorkingCourse | WorkingItem) =>
  version ? { url: `/${keptPosterKey(id, version)}`, version } : undefined;

export const itemView = (
  course: WorkingCourse,
  chapterName: string,
  item: WorkingItem,
  percent?: number,
): StudioItem => ({
  ...item,
  stamp: stampFor(item),
  path: itemPath(course, chapterName, item),
  fields: fieldsOf(item),
  ready: isReady(item),
  content: contentOf(item),
  startSeconds: startOf(item),
  poster: posterOf(item),
  captions: (item.captions ?? []).map(({ language, key }) => ({ language, content: hashIn(key) })),
  levels: quizOf(item)?.levels ?? [],
  upload: item.upload && { ...item.upload, percent },
});
