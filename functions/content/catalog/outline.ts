import { parseId } from '#shared/content/catalog/ids';
import { NotFound } from '../../platform/errors';
import { findFaculty } from './faculty/store';
import { type Course, sampleOf } from './model';
import { findStream } from './store';
import { courseCard, isDownloadable, outlineItem } from './views';

export async function courseOutline(course: Course) {
  const [stream, instructors] = await Promise.all([
    findStream(parseId(course.id).streamId),
    findFaculty(course.instructorIds),
  ]);
  if (!stream) throw new NotFound('That course');
  return {
    ...courseCard(course),
    stream,
    instructors,
    hasSalesPage: !!(course.salesCopyVersion ?? sampleOf(course)) || undefined,
    chapters: course.chapters.map((chapter) => ({
      ...chapter,
      items: chapter.items.map((item) => ({
        ...outlineItem(course, chapter, item),
        downloadable: isDownloadable(course, item) || undefined,
      })),
    })),
  };
}
