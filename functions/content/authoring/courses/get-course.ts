import { studioApi } from '#shared/content/authoring/api';
import { coursePath } from '#shared/content/catalog/paths';
import { loadBank } from '../../../assessment/questions';
import { handle } from '../../../platform/http/handle';
import { itemsOf } from '../../catalog';
import { findTranscodes } from '../../media';
import { diffCourses } from '../differences';
import { getWorkspace } from '../editing';
import { findPublishProblems } from '../readiness';
import { stateOf } from './listing';
import { salesPageFieldsOf } from './sales-page';
import { detailsOf, itemView, posterOf, contentFingerprint, termsAsFields } from './views';

export const getStudioCourse = handle(studioApi.getCourse, async ({ input }) => {
  const { workspace, course } = await getWorkspace(input.id);
  const { published, draft, version } = workspace;
  const { id, certification } = course;
  const prefixes = itemsOf(course).flatMap(({ upload }) => upload?.prefix ?? []);
  const jobs = await findTranscodes(prefixes);
  const percentAt = (prefix?: string) =>
    prefix ? (jobs[prefixes.indexOf(prefix)]?.percent ?? 0) : undefined;
  const publishedIds = new Set((published ? itemsOf(published) : []).map((item) => item.id));

  return {
    id,
    version,
    path: coursePath(course),
    state: stateOf(!!published, !!draft),
    fields: detailsOf(course),
    salesPage: await salesPageFieldsOf(course),
    poster: posterOf(course),
    chapters: course.chapters.map((chapter) => ({
      ...chapter,
      stamp: contentFingerprint(chapter),
      items: chapter.items.map((item) =>
        itemView(course, chapter.name, item, {
          percent: percentAt(item.upload?.prefix),
          isPublished: publishedIds.has(item.id),
        }),
      ),
    })),
    certification: certification && {
      fields: termsAsFields(certification),
      stamp: contentFingerprint(certification),
      bankSize: (await loadBank(certification.bank)).length,
    },
    changes: published && draft ? diffCourses(published, draft).map(({ text }) => text) : [],
    problems: draft ? await findPublishProblems(draft) : [],
  };
});
