import { type ReactNode, useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { CourseOutline, OutlineItem } from '#shared/content/catalog/api';
import { chapterIdOf, parseId, QUIZ_ID } from '#shared/content/catalog/ids';
import { t } from '#shared/text/messages';
import { PreviewBanner } from '@/features/content/catalog/preview-banner';
import { usePreviewing } from '@/features/content/catalog/previewing';
import { hasCode } from '@/lib/api-error';
import { setPageOutcome } from '@/lib/rendering';
import { Loaded } from '@/ui/loaded';
import { NotFound } from '@/ui/not-found';
import { useCourse } from './queries';

export type Chapter = CourseOutline['chapters'][number];

/** An item, with its chapter and course. */
export interface ItemInCourse {
  course: CourseOutline;
  chapter: Chapter;
  item: OutlineItem;
}

export const itemsIn = (course: CourseOutline) => course.chapters.flatMap((chapter) => chapter.items);

export const lecturesIn = (course: CourseOutline) =>
  itemsIn(course).filter((item) => item.kind === 'lecture');

/** Replaces an old slug or a short URL with the canonical URL. */
export function CanonicalRedirect({ path }: { path: string }) {
  const { pathname, search, hash } = useLocation();
  const navigate = useNavigate();
  if (pathname !== path) setPageOutcome({ redirectTo: path });
  useEffect(() => {
    if (pathname === path) return;
    const query = new URLSearchParams(search);
    // A short URL's id is now in the path. Other parameters, such as a notification's comment, are kept.
    query.delete('id');
    void navigate({ pathname: path, search: query.toString(), hash }, { replace: true });
  }, [pathname, path, search, hash, navigate]);
  return null;
}

interface GateProps<Found> {
  id: string | undefined;
  skeleton: ReactNode;
  children: (found: Found) => ReactNode;
}

function LoadCourse({ id, skeleton, children }: GateProps<CourseOutline> & { id: string }) {
  const course = useCourse(id);
  const previewing = usePreviewing(id);
  if (hasCode(course.error, 'not_found')) return <NotFound />;
  return (
    <>
      {previewing && <PreviewBanner courseId={id} />}
      <Loaded query={course} what={t('the course')} skeleton={skeleton}>
        {children}
      </Loaded>
    </>
  );
}

/** Renders its children once the course has loaded, and the not-found page if there is none. */
export function CourseGate({ id, ...props }: GateProps<CourseOutline>) {
  return id ? <LoadCourse id={id} {...props} /> : <NotFound />;
}

/** `anyAddress` skips the canonical redirect, for a page that chooses among the item's URLs itself. */
export function ItemGate({
  id,
  skeleton,
  anyAddress,
  children,
}: GateProps<ItemInCourse> & { anyAddress?: boolean }) {
  // A quiz's URL names only its chapter, so it opens whichever quiz the chapter has now.
  const isWanted = (item: OutlineItem) =>
    id && QUIZ_ID.test(id)
      ? item.kind === 'quiz' && chapterIdOf(item.id) === chapterIdOf(id)
      : item.id === id;
  function renderItem(course: CourseOutline) {
    const chapter = course.chapters.find(({ items }) => items.some(isWanted));
    const item = chapter?.items.find(isWanted);
    if (!chapter || !item) return <NotFound />;
    return (
      <>
        {!anyAddress && <CanonicalRedirect path={item.path} />}
        {children({ course, chapter, item })}
      </>
    );
  }
  return (
    <CourseGate id={id && parseId(id).courseId} skeleton={skeleton}>
      {renderItem}
    </CourseGate>
  );
}
