import { Button, NavLink, Stack, Title } from '@mantine/core';
import { IconCertificate } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import type { Certification, CertificationState } from '#shared/assessment/certificates/api';
import { msg, t } from '#shared/text/messages';
import { CourseHeading } from '@/features/assessment/grading/course-heading';
import { certificationPath, purchasePath } from '@/features/assessment/grading/paths';
import { BreadcrumbTrail } from '@/features/learning/items/breadcrumb-trail';
import { formatDateTime } from '@/lib/format';
import { Message } from '@/ui/message';
import { Page } from '@/ui/page';
import { Tag } from '@/ui/tag';
import { TwoColumns } from '@/ui/two-columns';
import { CertificatePanel } from './certificate-panel';
import { CertificationGate } from './certification/gate';
import { RetakeCard } from './certification/retake-card';

const STATUSES = {
  purchased: { label: msg('Not started'), tone: 'dark', step: 'test-instruction' },
  started: { label: msg('In progress'), tone: 'dark', step: 'test' },
  passed: { label: msg('Passed'), tone: 'teal', step: 'result' },
  failed: { label: msg('Not passed'), tone: 'red', step: 'result' },
} as const;

function AttemptRow({
  course,
  attempt,
  number,
}: {
  course: { path: string };
  attempt: Certification;
  number: number;
}) {
  const { id, status, grade, percent, submittedAt, purchasedAt, certificate } = attempt;
  const { label, tone, step } = STATUSES[status];
  return (
    <NavLink
      component={Link}
      to={certificationPath(course, id, step)}
      bdrs="md"
      label={
        <strong>
          {grade
            ? t('Attempt {number}: {percent}%, grade {grade}', { number, percent, grade })
            : t('Attempt {number}', { number })}
        </strong>
      }
      description={formatDateTime(submittedAt ?? purchasedAt)}
      rightSection={
        certificate?.status === 'revoked' ? (
          <Tag tone="red">{t('Revoked')}</Tag>
        ) : (
          <Tag tone={tone}>{t(label)}</Tag>
        )
      }
    />
  );
}

function Standing({ course, offer, attempts, certificate, retake, pendingId }: CertificationState) {
  return (
    <Page title={`${t('Certificates')} | ${course.name}`}>
      <BreadcrumbTrail steps={[{ name: t('My Certificates'), path: '/my-certificates' }, course]} />
      <Title my="sm">{t('Your certificate')}</Title>
      <TwoColumns>
        <Stack>
          <CourseHeading
            course={course}
            details={[offer?.course.streamName, offer?.course.instructors[0]?.name]}
          />
          <section>
            <Title order={2} size="h3" mb="xs">
              {t('Total Attempts ({count})', { count: attempts.length })}
            </Title>
            {attempts.map((attempt, index) => (
              <AttemptRow
                key={attempt.id}
                course={course}
                attempt={attempt}
                number={attempts.length - index}
              />
            ))}
          </section>
          {retake && <RetakeCard course={course} retake={retake} hasPassed={!!certificate} />}
        </Stack>
        {certificate ? (
          <CertificatePanel certificate={certificate} />
        ) : (
          <Message
            icon={IconCertificate}
            tone="teal"
            title={t('No certificate yet')}
            text={t('It appears here as soon as you pass the test.')}
          >
            {offer && !retake && (
              <Button component={Link} to={purchasePath(course)}>
                {pendingId ? t('START TEST') : t('Get Certificate')}
              </Button>
            )}
          </Message>
        )}
      </TwoColumns>
    </Page>
  );
}

export default function CourseCertificatesPage() {
  return <CertificationGate>{(state) => <Standing {...state} />}</CertificationGate>;
}
