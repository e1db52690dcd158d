import { Skeleton, Stack } from '@mantine/core';
import { Suspense } from 'react';
import { parseId } from '#shared/content/catalog/ids';
import { msg, t } from '#shared/text/messages';
import { useComments } from '@/features/community/comments/queries';
import { usePreviewing } from '@/features/content/catalog/previewing';
import { useBookmarkIds } from '@/features/learning/items/bookmarks';
import { ItemGate } from '@/features/learning/items/course-gate';
import { useOpenedItem } from '@/features/learning/items/opening';
import { useProgress } from '@/features/learning/items/progress';
import { useCourse } from '@/features/learning/items/queries';
import { useLectureId } from '@/features/learning/items/route-ids';
import { useLectureNotes } from '@/features/learning/notebook/queries';
import { useMe } from '@/lib/me';
import { BrowserOnly } from '@/ui/browser-only';
import { Deferred } from '@/ui/deferred';
import { lazyPart } from '@/ui/lazy-part';
import { Page } from '@/ui/page';
import { Lecture } from './lecture';
import { lectureSchema } from './lecture-schema';
import { Playlist } from './playlist';
import classes from './lecture-page.module.css';

const Comments = lazyPart(msg('the comments'), () => import('@/features/community/comments/comments'));

const PageSkeleton = () => (
  <Page title={t('Loading')}>
    <div className={classes.layout}>
      <Stack>
        <div className={classes.screen}>
          <Skeleton className={classes.blank} radius={0} />
        </div>
        <Skeleton h={20} w={220} />
        <Skeleton h={28} w="70%" />
      </Stack>
      <Skeleton h={400} />
    </div>
  </Page>
);

/** Prefetches everything that the page needs, by the id alone, in parallel with the course. */
function Prefetch({ id }: { id: string }) {
  const [course, me] = [useCourse(parseId(id).courseId), useMe()];
  // Once the course and the user have loaded, they decide whether to open the lecture.
  useOpenedItem(id, course.isPending || me.isLoading);
  useComments(id, !usePreviewing(id));
  useProgress(parseId(id).courseId);
  useLectureNotes(id);
  useBookmarkIds();
  return null;
}

export default function LecturePage() {
  const id = useLectureId();
  return (
    <>
      {id && <Prefetch key={id} id={id} />}
      <ItemGate id={id} skeleton={<PageSkeleton />}>
        {(place) => (
          <Page
            title={`${place.item.name} | ${place.course.name}`}
            canonical={place.item.path}
            image={place.item.poster ?? place.course.poster}
            schema={lectureSchema(place)}
            description={t('{name}, a lecture on {chapter} in the course {course}.', {
              name: place.item.name,
              chapter: place.chapter.name,
              course: place.course.name,
            })}
          >
            <div className={classes.layout}>
              <Lecture key={place.item.id} {...place} />
              <Deferred>
                <Playlist key={place.course.id} {...place} />
                <BrowserOnly>
                  <Suspense key={`comments-${place.item.id}`}>
                    <Comments lecture={place.item} />
                  </Suspense>
                </BrowserOnly>
              </Deferred>
            </div>
          </Page>
        )}
      </ItemGate>
    </>
  );
}
