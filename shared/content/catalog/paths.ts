import { type ItemKind, parseId, testNumberOf, twoDigits } from './ids';

interface Named {
  id: string;
  name: string;
}

const MAX_SLUG_LENGTH = 60;
const KIND_SEGMENTS = { notes: 'notes', slides: 'ppts', quiz: 'quiz' } as const;

/** Letters of every script are kept, and C, C++ and C# stay apart. */
export function slugify(name: string) {
  const words = name
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('++', 'pp')
    .replace(/(?<=\p{L})#/gu, '-sharp')
    .replace(/['’]/g, '')
    .replaceAll('&', ' and ')
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  const slug = Array.from(words?.join('-') ?? '').slice(0, MAX_SLUG_LENGTH);
  return slug.join('').replace(/-$/, '') || 'untitled';
}

/** Only the number identifies the content. The slug is for people, and may change with the name. */
const segment = (number: number, name: string) => `${twoDigits(number)}-${encodeURIComponent(slugify(name))}`;

export function coursePath(course: Named) {
  const { streamId, courseNumber } = parseId(course.id);
  return `/${streamId}/${segment(courseNumber, course.name)}`;
}

export function itemPath(course: Named, chapterName: string, item: Named & { kind: ItemKind }) {
  const { chapterNumber, lectureNumber } = parseId(item.id);
  const chapter = segment(chapterNumber, chapterName);
  if (item.kind === 'test')
    return `${coursePath(course)}/tests/${chapter}/${segment(testNumberOf(item.id), item.name)}`;
  return item.kind === 'lecture'
    ? `${coursePath(course)}/${chapter}/${segment(lectureNumber, item.name)}`
    : `${coursePath(course)}/${KIND_SEGMENTS[item.kind]}/${chapter}`;
}

/** The number that starts a path segment such as `03-logic-gates`. */
export function segmentNumber(text = '') {
  const digits = /^(\d{1,5})(?:-|$)/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export const facultyPath = ({ id }: { id: string }) => `/faculty/${encodeURIComponent(id)}`;
