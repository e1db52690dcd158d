import { useMutation } from '@tanstack/react-query';
import type { CourseOutline } from '#shared/content/catalog/api';
import { slugify } from '#shared/content/catalog/paths';
import { fetchAllPages } from '@/lib/all-pages';
import { api } from '@/lib/api';
import { download } from '@/lib/download';
import { sendPending } from '@/lib/offline/outbox';
import { notesAsMarkdown } from './markdown';

/** Returns the number of notes. With none, no file is downloaded. */
async function exportNotes(course: CourseOutline) {
  await sendPending();
  const notes = await fetchAllPages((cursor) =>
    api.notebook.listCourseNotes({ courseId: course.id, cursor }),
  );
  const file = new Blob([notesAsMarkdown(course, notes, location.origin)], { type: 'text/markdown' });
  if (notes.length > 0) download(file, `${slugify(course.name)}-notes.md`);
  return notes.length;
}

export const useExport = (course: CourseOutline) => useMutation({ mutationFn: () => exportNotes(course) });
