import { Skeleton, VisuallyHidden } from '@mantine/core';
import { type ReactNode, Suspense } from 'react';
import type { AddedSection as Content, HomeLayout } from '#shared/discovery/site/home';
import type { StandardKind } from '#shared/discovery/site/home-layout';
import { t } from '#shared/text/messages';
import { config } from '@/lib/config';
import { serverLazy } from '@/lib/server-lazy';
import { site } from '@/lib/site';
import { Deferred } from '@/ui/deferred';
import { FuelPromotion } from '@/ui/fuel-promotion';
import { Loaded } from '@/ui/loaded';
import { CertificationsBanner } from './certifications-banner';
import { Faculties } from './faculties';
import { Hero } from './hero';
import { useAddedSections, useUpcomingTests } from './queries';
import { Streams } from './streams';
import { LatestLectures, Materials } from './strips';

const AppBlock = serverLazy(() => import('@/features/discovery/site/app-block'));
const AddedSection = serverLazy(() => import('./added/added-section'));

/** What a visitor's first screen holds. A student's is taken by their own cards. */
const SECTIONS_AT_ONCE = 2;

const SKELETON = <Skeleton h={200} radius="lg" />;

const STANDARD: Record<StandardKind, (signedIn: boolean) => ReactNode> = {
  welcome: (signedIn) => !signedIn && <Hero />,
  latest: () => <LatestLectures />,
  materials: (signedIn) => signedIn && <Materials />,
  streams: () => <Streams />,
  certifications: () => site.features.certifications && <CertificationsBanner />,
  faculty: () => <Faculties />,
  fuel: () => site.features.fuel && <FuelPromotion />,
  app: () => config.links.androidApp && <AppBlock />,
};

const isStandard = (kind: string): kind is StandardKind => kind in STANDARD;

interface Props {
  layout: HomeLayout;
  signedIn: boolean;
  /** For a preview: stands in for what is saved. */
  unsaved?: Content[];
}

export function Sections({ layout, signedIn, unsaved }: Props) {
  const firstOf = (wanted: string) => layout.find(({ kind }) => kind === wanted)?.id;
  const firstAdded = layout.find(({ kind }) => !isStandard(kind))?.id;
  // Fetched here, so that the sections' data and their code load in parallel.
  const saved = useAddedSections(!!firstAdded && !unsaved);
  useUpcomingTests(!!firstOf('tests'));

  function renderAdded(id: string) {
    const render = ({ sections }: { sections: Content[] }) => {
      const section = sections.find((each) => each.id === id);
      return section && <AddedSection section={section} isEager={id === firstOf('banners')} />;
    };
    if (unsaved) return render({ sections: unsaved });
    // One failure is reported once.
    if (saved.isLoadingError && id !== firstAdded) return null;
    return (
      <Loaded query={saved} what={t('a part of this page')} skeleton={SKELETON}>
        {render}
      </Loaded>
    );
  }

  const sections = layout.map(({ id, kind }) => (
    <Suspense key={id} fallback={!isStandard(kind) && SKELETON}>
      {isStandard(kind) ? STANDARD[kind](signedIn) : renderAdded(id)}
    </Suspense>
  ));
  const atOnce = signedIn ? 0 : SECTIONS_AT_ONCE;
  return (
    <>
      {!signedIn && !firstOf('welcome') && <VisuallyHidden component="h1">{site.brand.name}</VisuallyHidden>}
      {sections.slice(0, atOnce)}
      <Deferred>{sections.slice(atOnce)}</Deferred>
    </>
  );
}
