import { SimpleGrid, Skeleton, Stack, Title } from '@mantine/core';
import { lazy, Suspense } from 'react';
import { useParams } from 'react-router-dom';
import { DEFAULT_HOME } from '#shared/discovery/site/home-layout';
import { t } from '#shared/text/messages';
import { useHasPractice } from '@/features/assessment/practice/open-subjects';
import { useOpenSubjects } from '@/features/discovery/site/queries';
import { useMe, useUserId } from '@/lib/me';
import { useNavigationState } from '@/lib/navigation';
import { site } from '@/lib/site';
import { academySchema } from '@/ui/head';
import { Page } from '@/ui/page';
import { ContinueWatching } from './continue-watching';
import { useRevisionStanding } from './queries';
import { Sections } from './sections';
import { Recommendations } from './strips';

const PracticeCard = lazy(() => import('@/features/assessment/practice/home-card'));
const RevisionCard = lazy(() => import('./revision-card'));
const Today = lazy(() => import('@/features/teaching/classes/today'));
const PlanActivatedDialog = lazy(() => import('./plan-activated-dialog'));

const CARD_SKELETON = <Skeleton h={84} radius="lg" />;

function Greeting() {
  const name = useMe().data?.name;
  return <Title>{name ? t('Welcome, {name}', { name }) : t('Welcome')}</Title>;
}

function Revision() {
  // Fetched here, so that the data and the card's code load in parallel.
  const standing = useRevisionStanding();
  return (
    <Suspense fallback={CARD_SKELETON}>
      <RevisionCard query={standing} skeleton={CARD_SKELETON} />
    </Suspense>
  );
}

function StudyCards() {
  const hasPractice = useHasPractice();
  const hasBatch = !!useMe().data?.batchIds;
  return (
    <SimpleGrid cols={{ base: 1, sm: hasPractice ? 2 : 1 }} verticalSpacing="xs">
      {hasBatch && (
        <div style={{ gridColumn: '1 / -1' }}>
          <Suspense fallback={<Skeleton h={188} radius="lg" />}>
            <Today />
          </Suspense>
        </div>
      )}
      <Revision />
      {hasPractice && (
        <Suspense fallback={CARD_SKELETON}>
          <PracticeCard />
        </Suspense>
      )}
    </SimpleGrid>
  );
}

/** A link to a stream has to show it, even where the operator has hidden the courses. */
function useLayout() {
  const layout = site.home ?? DEFAULT_HOME;
  const lacksStream = useParams().streamName && !layout.some(({ kind }) => kind === 'streams');
  return lacksStream ? [...DEFAULT_HOME.filter(({ kind }) => kind === 'streams'), ...layout] : layout;
}

export default function HomePage() {
  const layout = useLayout();
  // Asked for a visitor too, so that the server embeds it and a student's cards do not shift.
  useOpenSubjects();
  const signedIn = !!useUserId();
  const { intent } = useNavigationState<{ intent: string }>();
  return (
    <Page canonical="/" description={t(site.brand.tagline ?? '')} schema={academySchema()}>
      <Stack gap="xl">
        {signedIn && <Greeting />}
        {signedIn && <StudyCards />}
        {signedIn && <ContinueWatching />}
        {signedIn && <Recommendations />}
        <Sections layout={layout} signedIn={signedIn} />
      </Stack>
      <Suspense>{intent === 'planActivated' && <PlanActivatedDialog />}</Suspense>
    </Page>
  );
}
