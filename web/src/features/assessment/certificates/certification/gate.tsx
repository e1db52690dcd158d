import { Skeleton } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CertificationState } from '#shared/assessment/certificates/api';
import { t } from '#shared/text/messages';
import { useCourseId } from '@/features/learning/items/route-ids';
import { hasCode } from '@/lib/api-error';
import { Loaded } from '@/ui/loaded';
import { NotFound } from '@/ui/not-found';
import { Page } from '@/ui/page';
import { useCertification } from '../queries';

export const NoCertification = () => <NotFound text={t('This course does not offer a certification.')} />;

const PageSkeleton = () => (
  <Page title={t('Loading')}>
    <Skeleton h={36} w={240} mb="lg" />
    <Skeleton h={400} />
  </Page>
);

interface Props {
  children: (state: CertificationState) => ReactNode;
}

function Load({ courseId, children }: Props & { courseId: string }) {
  const query = useCertification(courseId);
  if (hasCode(query.error, 'not_found')) return <NoCertification />;
  return (
    <Loaded query={query} what={t('the certification')} skeleton={<PageSkeleton />}>
      {children}
    </Loaded>
  );
}

/** Renders its children with the student's certification state for the course in the URL. */
export function CertificationGate(props: Props) {
  const courseId = useCourseId();
  return courseId ? <Load courseId={courseId} {...props} /> : <NotFound />;
}
