import { studioApi } from '#shared/content/authoring/api';
import { coursePath } from '#shared/content/catalog/paths';
import { loadBank } from '../../../assessment/questions';
import { handle } from '../../../platform/http/handle';
import { itemsOf } from '../../catalog';
import { findTranscodes } from '../../media';
import { differences } from '../differences';
import { getWorkspace } from '../editing';
import { problemsOf } from '../readiness';
import { stateOf } from './listing';
import { itemView, posterOf, stampFor, termsAsFields } from './views';

export const getStudioCourse = handle(studioApi.getCourse, async ({ input }) => {
  const { workspace, course } = await getWorkspace(input.id);
  const { published, draft, version } = workspace;
  const { id, certification } = course;
  const prefixes = itemsOf(course).flatMap(({ upload }) => upload?.prefix ?? []);
  const jobs = await findTranscodes(prefixes);
  const percentAt = (prefix?: string) =>
    prefix ? (jobs[prefixes.indexOf(prefix)]?.percent ?? 0) : undefined;

  return {
    id,
    version,
    path: coursePath(course),
    state: stateOf(!!published, !!draft),
    fields: course,
    poster: posterOf(course),
    chapters: course.chapters.map((chapter) => ({
      ...chapter,
      stamp: stampFor(chapter),
      items: chapter.items.map((item) =>
        itemView(course, chapter.name, item, percentAt(item.upload?.prefix)),
      ),
    })),
    certification: certification && {
      fields: termsAsFields(certification),
      stamp: stampFor(certification),
      bankSize: (await loadBank(certification.bank)).length,
    },
    changes: published && draft ? differences(published, draft).map(({ text }) => text) : [],
    problems: draft ? await problemsOf(draft) : [],
  };
});
