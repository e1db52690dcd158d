import { Skeleton, Stack, Title } from '@mantine/core';
import { lazy, Suspense } from 'react';
import { config } from '@/lib/config';
import { useMe, useUserId } from '@/lib/me';
import { useNavigationState } from '@/lib/navigation';
import { Deferred } from '@/ui/deferred';
import { FuelPromotion } from '@/ui/fuel-promotion';
import { Page } from '@/ui/page';
import { CertificationsBanner } from './certifications-banner';
import { ContinueWatching } from './continue-watching';
import { Faculties } from './faculties';
import { Hero } from './hero';
import { useRevisionStanding } from './queries';
import { Streams } from './streams';
import { LatestLectures, Materials, Recommendations } from './strips';

const AppBlock = lazy(() => import('@/features/discovery/site/app-block'));
const RevisionCard = lazy(() => import('@/features/learning/revision/home-card'));
const PlanActivatedDialog = lazy(() => import('./plan-activated-dialog'));

function Greeting() {
  const name = useMe().data?.name;
  return <Title>{name ? `Welcome, ${name}` : 'Welcome'}</Title>;
}

function Revision() {
  // Fetched here, so that the data and the card's code load in parallel.
  const standing = useRevisionStanding();
  const skeleton = <Skeleton h={84} radius="lg" />;
  return (
    <Suspense fallback={skeleton}>
      <RevisionCard query={standing} skeleton={skeleton} />
    </Suspense>
  );
}

export default function HomePage() {
  const signedIn = !!useUserId();
  const { intent } = useNavigationState<{ intent: string }>();
  return (
    <Page canonical="/" description={config.brand.tagline}>
      <Stack gap="xl">
        {signedIn ? <Greeting /> : <Hero />}
        {signedIn && <Revision />}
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
