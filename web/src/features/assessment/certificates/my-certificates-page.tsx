import { Button, Skeleton, Title } from '@mantine/core';
import { Link } from 'react-router-dom';
import type { CertificationStanding } from '#shared/assessment/certificates/api';
import { t } from '#shared/text/messages';
import { CourseHeading } from '@/features/assessment/grading/course-heading';
import { certificatesPath, certificationPath } from '@/features/assessment/grading/paths';
import { FuelPromotion } from '@/ui/fuel-promotion';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { CourseTabs } from './course-tabs';
import { formatIssueDate } from './issue-date';
import { useMyCertifications } from './queries';

function nextStep({ course, certificate, pendingId, attempts }: CertificationStanding) {
  if (certificate) {
    const details = [t('Grade {grade}', { grade: certificate.grade }), formatIssueDate(certificate.issuedAt)];
    return { details, label: t('View certificate'), to: certificatesPath(course) };
  }
  if (pendingId)
    return {
      details: [t('Your test is waiting')],
      label: t('START TEST'),
      to: certificationPath(course, pendingId, 'test-instruction'),
    };
  return {
    details: [t('{count, plural, one {# attempt} other {# attempts}}', { count: attempts.length })],
    label: t('See attempts'),
    to: certificatesPath(course),
  };
}

function card(standing: CertificationStanding) {
  const { details, label, to } = nextStep(standing);
  return (
    <CourseHeading key={standing.course.id} course={standing.course} details={details}>
      <Button component={Link} to={to} variant="default" mt="xs">
        {label}
      </Button>
    </CourseHeading>
  );
}

export default function MyCertificatesPage() {
  return (
    <Page title={t('My Certificates')} width="medium">
      <Title mb="sm">{t('My Certificates')}</Title>
      <Loaded query={useMyCertifications()} what={t('your certificates')} skeleton={<Skeleton h={200} />}>
        {({ acquired, pending }) => (
          <CourseTabs
            shelves={[
              { id: 'acquired', label: t('Acquired certificates'), cards: acquired.map(card) },
              { id: 'pending', label: t('Pending Certificates'), cards: pending.map(card) },
            ]}
          />
        )}
      </Loaded>
      <FuelPromotion mt="xl" />
    </Page>
  );
}
