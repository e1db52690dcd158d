import { SimpleGrid, Skeleton, Stack, Title } from '@mantine/core';
import { lazy, Suspense } from 'react';
import { useHasPractice } from '@/features/assessment/practice/open-subjects';
import { config } from '@/lib/config';
import { useMe, useUserId } from '@/lib/me';
import { useNavigationState } from '@/lib/navigation';
import { serverLazy } from '@/lib/server-lazy';
import { site } from '@/lib/site';
import { Deferred } from '@/ui/deferred';
import { FuelPromotion } from '@/ui/fuel-promotion';
import { academySchema } from '@/ui/head';
import { Page } from '@/ui/page';
import { CertificationsBanner } from './certifications-banner';
import { ContinueWatching } from './continue-watching';
import { Faculties } from './faculties';
import { Hero } from './hero';
import { useRevisionStanding } from './queries';
import { Streams } from './streams';
import { LatestLectures, Materials, Recommendations } from './strips';

const AppBlock = serverLazy(() => import('@/features/discovery/site/app-block'));
const PracticeCard = lazy(() => import('@/features/assessment/practice/home-card'));
const RevisionCard = lazy(() => import('@/features/learning/revision/home-card'));
const PlanActivatedDialog = lazy(() => import('./plan-activated-dialog'));

const CARD_SKELETON = <Skeleton h={84} radius="lg" />;

function Greeting() {
  const name = useMe().data?.name;
  return <Title>{name ? `Welcome, ${name}` : 'Welcome'}</Title>;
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
  return (
    <SimpleGrid cols={{ base: 1, sm: hasPractice ? 2 : 1 }} verticalSpacing="xs">
      <Revision />
      {hasPractice && (
        <Suspense fallback={CARD_SKELETON}>
          <PracticeCard />
        </Suspense>
      )}
    </SimpleGrid>
  );
}

export default function HomePage() {
  const signedIn = !!useUserId();
  const { intent } = useNavigationState<{ intent: string }>();
  return (
    <Page canonical="/" description={site.brand.tagline} schema={academySchema()}>
      <Stack gap="xl">
        {signedIn ? <Greeting /> : <Hero />}
        {signedIn && <StudyCards />}
        {signedIn && <ContinueWatching />}
        {signedIn && <Recommendations />}
        {!signedIn && <LatestLectures />}
        <Deferred>
          {signedIn && <LatestLectures />}
          {signedIn && <Materials />}
          <Streams />
          <CertificationsBanner />
          <Faculties />
          <FuelPromotion />
          <Suspense>{config.links.androidApp && <AppBlock />}</Suspense>
        </Deferred>
      </Stack>
      <Suspense>{intent === 'planActivated' && <PlanActivatedDialog />}</Suspense>
    </Page>
  );
}
