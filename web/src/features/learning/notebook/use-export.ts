import { useMutation } from '@tanstack/react-query';
import type { CourseOutline } from '#shared/content/catalog/api';
import { slugify } from '#shared/content/catalog/paths';
import { allPages } from '@/lib/all-pages';
import { api } from '@/lib/api';
import { download } from '@/lib/download';
import { sendUnsent } from '@/lib/offline/outbox';
import { notesAsMarkdown } from './markdown';

/** Returns the number of notes. With none, no file is downloaded. */
async function exportNotes(course: CourseOutline) {
  await sendUnsent();
  const notes = await allPages((cursor) => api.notebook.listCourseNotes({ courseId: course.id, cursor }));
  const file = new Blob([notesAsMarkdown(course, notes, location.origin)], { type: 'text/markdown' });
  if (notes.length > 0) download(file, `${slugify(course.name)}-notes.md`);
  return notes.length;
}

export const useExport = (course: CourseOutline) => useMutation({ mutationFn: () => exportNotes(course) });
