import { Group, Stack, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Suspense } from 'react';
import { languageOf } from '#shared/text/content-languages';
import { msg, t } from '#shared/text/messages';
import { BreadcrumbTrail } from '@/features/learning/items/breadcrumb-trail';
import { lecturesIn, type ItemInCourse } from '@/features/learning/items/course-gate';
import { OpenedItemGate } from '@/features/learning/items/opened-item';
import { useOpenedItem } from '@/features/learning/items/opening';
import { PLAYER_ID } from '@/features/learning/items/playhead';
import { useCompletion } from '@/features/learning/items/use-completion';
import { useLectureNotes } from '@/features/learning/notebook/queries';
import { usePrefetchAnswers } from '@/features/teaching/doubts/answer-queries';
import { useMayHaveDoubts } from '@/features/teaching/doubts/offer';
import { useUserId } from '@/lib/me';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { BrowserOnly } from '@/ui/browser-only';
import { Deferred } from '@/ui/deferred';
import { lazyPart } from '@/ui/lazy-part';
import { ActionRow } from './action-row';
import { ChapterMarks } from './chapter-marks';
import { Player, PlayerPoster } from './player/player';
import { useFallbackPlayhead } from './use-fallback-playhead';
import classes from './lecture-page.module.css';

const LectureNotes = lazyPart(msg('your notes'), () => import('@/features/learning/notebook/lecture-notes'));
const LectureDownload = lazyPart(
  msg('the download'),
  () => import('@/features/learning/offline/lecture-download'),
);
const LectureDoubts = lazyPart(msg('the doubts'), () => import('@/features/teaching/doubts/lecture-doubts'));
const MoreMenu = lazyPart(msg('the menu'), () => import('./more-menu'));
const Transcript = lazyPart(msg('the transcript'), () => import('./transcript'));

const MATERIALS = ['notes', 'slides', 'quiz'] as const;

export function Lecture({ course, chapter, item }: ItemInCourse) {
  const completion = useCompletion(item);
  const [showsTranscript, { toggle: toggleTranscript }] = useDisclosure();
  const [showsNotes, { toggle: toggleNotes }] = useDisclosure();
  const signedIn = !!useUserId();
  const { suggest } = useAuthPrompt();
  const noteCount = useLectureNotes(item.id).data?.length;
  // `OpenedItemGate` makes the request. This only reads its cached result.
  const { data: openedItem } = useOpenedItem(item.id, false);
  const { captions = [], chapterMarks } = openedItem ?? {};
  const mayHaveDoubts = useMayHaveDoubts();
  const lectures = lecturesIn(course);
  const index = lectures.indexOf(item);
  const materials = MATERIALS.flatMap((kind) => chapter.items.find((each) => each.kind === kind) ?? []);
  useFallbackPlayhead(item);
  usePrefetchAnswers(item.id);

  return (
    <Stack gap="sm">
      <div id={PLAYER_ID} className={classes.screen}>
        <OpenedItemGate item={item} skeleton={<PlayerPoster lecture={item} />}>
          {(opened, renew) => (
            <Player
              lecture={item}
              courseName={course.name}
              opened={opened}
              next={lectures[index + 1]}
              renew={renew}
              onEnded={completion.markQuietly}
            />
          )}
        </OpenedItemGate>
      </div>
      <div data-same-for-all>
        <BreadcrumbTrail steps={[course, { name: chapter.name }]} />
        <Group justify="space-between" align="start" wrap="nowrap" gap="xs">
          <Title size="h2" mt={8} miw={0} lang={languageOf(course)}>
            {item.name}
          </Title>
          <Group flex="none" w={item.downloadable ? 88 : 44} h={44} gap={0} justify="end" wrap="nowrap">
            {/* Its many small files would queue ahead of the call that opens the lecture. */}
            <BrowserOnly>
              <Deferred>
                <Suspense>
                  {item.downloadable && <LectureDownload course={course} lecture={item} />}
                  <MoreMenu materials={materials} lecture={item} completion={completion} />
                </Suspense>
              </Deferred>
            </BrowserOnly>
          </Group>
        </Group>
      </div>
      <ActionRow
        completion={completion}
        previous={lectures[index - 1]}
        next={lectures[index + 1]}
        materials={materials}
        notes={{
          count: noteCount,
          isOpen: showsNotes,
          toggle: () => (signedIn ? toggleNotes() : suggest(t('Login to take notes.'))),
        }}
        transcript={captions.length > 0 ? { isOpen: showsTranscript, toggle: toggleTranscript } : undefined}
      />
      <Suspense>{mayHaveDoubts && openedItem && <LectureDoubts lecture={item} />}</Suspense>
      {chapterMarks && <ChapterMarks marks={chapterMarks} />}
      <Suspense>{signedIn && showsNotes && <LectureNotes course={course} lectureId={item.id} />}</Suspense>
      <Suspense>{showsTranscript && <Transcript captions={captions} />}</Suspense>
    </Stack>
  );
}
