// The prefetch script. While the app downloads, it fetches the first screen's data, poster and code for the
// home, course and lecture pages, which would otherwise load in a waterfall after the app.
import type { CourseOutline } from '#shared/content/catalog/api';
import { COURSE_ID, makeChapterId, makeCourseId, makeLectureId } from '#shared/content/catalog/ids';
import { segmentNumber } from '#shared/content/catalog/paths';
import { POSTER_WIDTHS, posterSrcSet } from './ui/poster-sizes';

const { paths, learningFiles } = HEAD_START;
const calls = (window.prefetches = new Set<EarlyCall>());

const addLink = (fields: Partial<HTMLLinkElement>) =>
  document.head.append(Object.assign(document.createElement('link'), fields));

function preloadPoster(src: string | undefined, imageSizes: string) {
  if (src)
    addLink({ rel: 'preload', as: 'image', href: src, imageSrcset: posterSrcSet(src) ?? '', imageSizes });
}

/** The app takes over the response, and handles any failure. */
async function prefetch<Reply>(name: string, url: string, token?: string): Promise<Partial<Reply>> {
  const call: EarlyCall = {
    name,
    url,
    reply: fetch(url, { headers: token ? { authorization: `Bearer ${token}` } : {} }),
  };
  calls.add(call);
  call.data = await call.reply
    .then((reply) => (reply.ok ? reply.clone().json() : undefined))
    .catch(() => undefined);
  return call.data ?? {};
}

async function prefetchHome() {
  type Strip = Record<'lectures' | 'items', { poster?: string }[]>;
  const login = JSON.parse(localStorage.getItem('login') ?? 'null') as { accessToken: string } | null;
  const strips = login ? (['continue', 'recommended'] as const) : (['latest'] as const);
  const cards = await Promise.all(
    strips.map((name) => prefetch<Strip>(name, paths[name], login?.accessToken)),
  );
  for (const { poster } of cards.flatMap(({ lectures, items }) => (lectures ?? items ?? []).slice(0, 2)))
    preloadPoster(poster, POSTER_WIDTHS.card);
}

async function prefetchCourse(id: string, lectureId?: string) {
  for (const href of learningFiles)
    addLink({
      href,
      crossOrigin: '',
      ...(href.endsWith('.js') ? { rel: 'modulepreload' } : { rel: 'preload', as: 'style' }),
    });
  const { poster, chapters = [] } = await prefetch<CourseOutline>(id, paths.course.replace('{id}', id));
  const lecture = chapters.flatMap(({ items }) => items).find((item) => item.id === lectureId);
  if (lectureId) preloadPoster(lecture?.poster, POSTER_WIDTHS.player);
  else preloadPoster(poster, POSTER_WIDTHS.course);
}

const [stream = '', ...rest] = location.pathname.split('/').filter(Boolean);
const [course = NaN, chapter = NaN, lecture = NaN] = rest.map((segment) => segmentNumber(segment));
const courseId = makeCourseId(stream, course);

if (!stream) void prefetchHome();
else if (COURSE_ID.test(courseId) && rest.length === 1) void prefetchCourse(courseId);
else if (COURSE_ID.test(courseId) && chapter && lecture)
  void prefetchCourse(courseId, makeLectureId(makeChapterId(courseId, chapter), lecture));
