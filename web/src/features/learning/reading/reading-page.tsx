import { Anchor, Button, Group, Skeleton, Stack, Title } from '@mantine/core';
import { IconPlayerPlay } from '@tabler/icons-react';
import { lazy, Suspense } from 'react';
import { Link } from 'react-router-dom';
import { numberedNames } from '#shared/content/catalog/numbered-names';
import type { PublishedAnswer } from '#shared/teaching/doubts/fields';
import { t } from '#shared/text/messages';
import { usePreviewing } from '@/features/content/catalog/previewing';
import { BookmarkButton } from '@/features/learning/items/bookmarks';
import { BreadcrumbTrail } from '@/features/learning/items/breadcrumb-trail';
import { CompleteButton } from '@/features/learning/items/complete-button';
import { ItemGate, itemsIn, type ItemInCourse } from '@/features/learning/items/course-gate';
import { ItemRow, KIND_NAMES } from '@/features/learning/items/item-row';
import { OpenedItemGate } from '@/features/learning/items/opened-item';
import { useOpenedItem } from '@/features/learning/items/opening';
import { useProgress } from '@/features/learning/items/progress';
import { useChapterItemId } from '@/features/learning/items/route-ids';
import { ShareButton } from '@/features/learning/items/share-button';
import { useCompletion } from '@/features/learning/items/use-completion';
import { useWatermark } from '@/features/learning/items/use-watermark';
import { SaveButton } from '@/features/learning/offline/save-button';
import { AnsweredHere } from '@/features/teaching/doubts/answered-here';
import { AskButton } from '@/features/teaching/doubts/ask-button';
import { withTimeout } from '@/lib/timeout';
import { Page } from '@/ui/page';
import classes from './reading-page.module.css';

const PdfViewer = lazy(() => withTimeout(import('./pdf-viewer')));

const SHEET_SKELETON = <Skeleton h="70dvh" />;

const pageLinkOf = ({ place: { page } }: PublishedAnswer) =>
  page && (
    <Button variant="default" component={Link} to={`#page=${page}`} replace>
      {t('Go to page {number}', { number: page })}
    </Button>
  );

function Siblings({ course, item }: ItemInCourse) {
  const { completed } = useProgress(course.id);
  const siblings = itemsIn(course).filter(({ kind }) => kind === item.kind);
  const names = numberedNames(siblings);
  const title = t('{kind} in this course', { kind: t(KIND_NAMES[item.kind]) });
  return (
    <nav className={classes.siblings} aria-label={title}>
      <Title order={2} size="h3" p="sm">
        {title}
      </Title>
      {siblings.map((sibling, index) => (
        <ItemRow
          key={sibling.id}
          item={{ ...sibling, pages: undefined }}
          label={names[index]}
          completed={completed.has(sibling.id)}
          current={sibling === item}
        />
      ))}
    </nav>
  );
}

function Reading({ course, chapter, item }: ItemInCourse) {
  const completion = useCompletion(item);
  // `OpenedItemGate` makes the request. This only reads its cached result.
  const url = useOpenedItem(item.id, false).data?.url;
  const watermark = useWatermark(item);
  const previewing = usePreviewing(item.id);
  const firstLecture = chapter.items.find(({ kind }) => kind === 'lecture');
  return (
    <Stack gap="xs">
      <BreadcrumbTrail steps={[course, { name: t(KIND_NAMES[item.kind]) }]} />
      <Group justify="space-between" align="start" wrap="nowrap" gap="xs">
        <Title miw={0}>{item.name}</Title>
        <ShareButton path={item.path} title={`${item.name} | ${course.name}`} />
      </Group>
      <Group justify="space-between" gap="xs">
        <Group gap="xs">
          <CompleteButton completion={completion} />
          {url && !previewing && !completion.locked && (
            <SaveButton item={item} courseName={course.name} url={url} />
          )}
          <BookmarkButton item={item} />
        </Group>
        {firstLecture && (
          <Anchor component={Link} to={firstLecture.path} className={classes.watch}>
            <IconPlayerPlay size={18} aria-hidden /> {t('Watch the lectures here')}
          </Anchor>
        )}
        {url && <AnsweredHere itemId={item.id} actionOf={pageLinkOf} />}
      </Group>
      <OpenedItemGate item={item} skeleton={SHEET_SKELETON}>
        {({ url = '' }, renew) => (
          <Suspense fallback={SHEET_SKELETON}>
            <PdfViewer
              itemId={item.id}
              url={url}
              watermark={watermark}
              actionAt={(page) =>
                !previewing && (
                  <AskButton
                    itemId={item.id}
                    mr={4}
                    begin={() => ({ place: { itemId: item.id, page }, about: { text: item.name } })}
                  >
                    {t('Ask')}
                  </AskButton>
                )
              }
              renew={renew}
              skeleton={SHEET_SKELETON}
            />
          </Suspense>
        )}
      </OpenedItemGate>
    </Stack>
  );
}

const PageSkeleton = () => (
  <Page title={t('Loading')}>
    <div className={classes.layout}>
      <Stack>
        <Skeleton h={20} w={220} />
        <Skeleton h={36} w="60%" />
        {SHEET_SKELETON}
      </Stack>
      <Skeleton className={classes.siblings} h={240} />
    </div>
  </Page>
);

export function ReadingPage({ kind }: { kind: 'notes' | 'slides' }) {
  return (
    <ItemGate id={useChapterItemId(kind)} skeleton={<PageSkeleton />}>
      {(place) => (
        <Page
          title={place.course.name}
          canonical={place.item.path}
          image={place.course.poster}
          description={t('{name}, from {chapter} in the course {course}.', {
            name: place.item.name,
            chapter: place.chapter.name,
            course: place.course.name,
          })}
        >
          <div className={classes.layout}>
            <Reading key={place.item.id} {...place} />
            <Siblings {...place} />
          </div>
        </Page>
      )}
    </ItemGate>
  );
}
