import { studioApi } from '#shared/api/studio';
import { coursePath } from '#shared/catalog/paths';
import { itemsOf } from '../../../catalog';
import { handle } from '../../../platform/http/handle';
import { loadBank } from '../../../questions';
import { differences } from '../../differences';
import { problemsOf } from '../../readiness';
import { findTranscodes } from '../../transcode/store';
import { getWorkspace } from '../editing';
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
