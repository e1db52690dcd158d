import type { CourseOutline } from '#shared/content/catalog/api';
import { groupBy } from '#shared/group-by';
import type { LectureNote } from '#shared/learning/notebook/api';
import { t } from '#shared/text/messages';
import { formatClockTime } from '@/lib/format';

/** A note is plain text, so Markdown syntax in it is escaped. */
const escapeMarkdown = (text: string) =>
  text
    .trim()
    .replace(/[\\`*_[\]<>|~$&#]/g, '\\$&')
    .replace(/^([-+=])/, '\\$1')
    .replace(/^(\d+)([.)])/, '$1\\$2');

export const sortNotes = (notes: LectureNote[]) =>
  notes.toSorted((a, b) => a.seconds - b.seconds || a.id.localeCompare(b.id));

function listOf(notes: LectureNote[], address?: string) {
  const entries = sortNotes(notes).map(({ seconds, text }) => {
    const moment = address
      ? `[${formatClockTime(seconds)}](${address}#t=${seconds})`
      : formatClockTime(seconds);
    const lines = text.split(/[\r\n]+/).map(escapeMarkdown);
    return `- ${moment} ${lines.filter(Boolean).join('  \n  ')}`;
  });
  return entries.join('\n');
}

/** A course's notes in lecture order, each with a link to its timestamp. */
export function notesAsMarkdown(course: CourseOutline, notes: LectureNote[], origin: string) {
  const byLecture = groupBy(notes, ({ lectureId }) => lectureId);
  const blocks = [`# ${t('{course}: my notes', { course: escapeMarkdown(course.name) })}`];
  for (const chapter of course.chapters) {
    const lectures = chapter.items.filter(({ id }) => byLecture.has(id));
    if (lectures.length > 0) blocks.push(`## ${escapeMarkdown(chapter.name)}`);
    for (const { id, name, path } of lectures) {
      blocks.push(`### ${escapeMarkdown(name)}`, listOf(byLecture.get(id) ?? [], origin + path));
      byLecture.delete(id);
    }
  }
  for (const orphans of byLecture.values())
    blocks.push(`## ${t('A lecture that has been removed')}`, listOf(orphans));
  return `${blocks.join('\n\n')}\n`;
}
