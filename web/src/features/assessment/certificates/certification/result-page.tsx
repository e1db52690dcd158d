import { Button, Group, NavLink, Paper, Stack, Text, Title } from '@mantine/core';
import { IconAward, IconBarbell } from '@tabler/icons-react';
import { Link, useParams } from 'react-router-dom';
import { PASS_GRADE, PASS_PERCENT } from '#shared/assessment/certificates/grades';
import type { AttemptResult } from '#shared/assessment/grading/api';
import { t } from '#shared/text/messages';
import { LateAnswers } from '@/features/assessment/grading/late-answers';
import { certificatesPath, certificationPath } from '@/features/assessment/grading/paths';
import { ResultGate } from '@/features/assessment/grading/result-gate';
import { ScoreCard } from '@/features/assessment/grading/score-card';
import { BookmarkButton } from '@/features/learning/items/bookmarks';
import { formatDateTime } from '@/lib/format';
import { Message } from '@/ui/message';
import { Page } from '@/ui/page';
import { Portrait } from '@/ui/portrait';
import { TwoColumns } from '@/ui/two-columns';
import { CertificatePanel } from '../certificate-panel';
import { Confetti } from './confetti';
import { RetakeCard } from './retake-card';

function WeakChapters({ weakChapters = [] }: AttemptResult) {
  return (
    <section aria-label={t('Recommended chapters')}>
      <Title order={2} mb="xs">
        {t('Recommended chapters')}
      </Title>
      {weakChapters.map(({ id, name, missed, item }) => (
        <Group key={id} wrap="nowrap" gap="xs">
          <NavLink
            component={Link}
            to={item.path}
            bdrs="md"
            label={<strong>{name}</strong>}
            description={t('{count, plural, one {# question} other {# questions}} missed', { count: missed })}
          />
          <BookmarkButton item={{ id: item.id, name }} />
        </Group>
      ))}
    </section>
  );
}

function CompletedBy({ holder, submittedAt, grade }: AttemptResult) {
  return (
    <Paper withBorder radius="lg" p="md">
      <Group wrap="nowrap">
        <Portrait name={holder} size={44} />
        <div>
          <Text fw={700}>{t('Completed by {name}', { name: holder })}</Text>
          <Text size="sm" c="dimmed">
            {formatDateTime(submittedAt)} · {t('Grade {grade}', { grade })}
          </Text>
        </div>
      </Group>
    </Paper>
  );
}

function Result({ result }: { result: AttemptResult }) {
  const { course, passed = false, certificate, retake, weakChapters } = result;
  const isRevoked = certificate?.status === 'revoked';
  return (
    <Page title={`${t('Result')} | ${course.name}`}>
      {passed && !isRevoked && <Confetti />}
      {passed ? (
        <Message
          icon={IconAward}
          tone="teal"
          level={1}
          title={isRevoked ? t('Certificate revoked') : t('Certificate Acquired!')}
          text={course.name}
        />
      ) : (
        <Message
          icon={IconBarbell}
          level={1}
          title={t('Keep practicing!')}
          text={t('You need a {grade} ({percent}%) or higher to earn the certificate in {course}.', {
            grade: PASS_GRADE,
            percent: PASS_PERCENT,
            course: course.name,
          })}
        />
      )}
      <TwoColumns>
        {certificate && !isRevoked && <CertificatePanel certificate={certificate} />}
        <Stack>
          <LateAnswers {...result} />
          {passed && <CompletedBy {...result} />}
          <ScoreCard result={result} />
          {retake && <RetakeCard course={course} retake={retake} hasPassed={passed} />}
          <Button component={Link} to={certificatesPath(course)} variant="default">
            {t('See all your attempts')}
          </Button>
        </Stack>
        {!passed && !!weakChapters?.length && <WeakChapters {...result} />}
      </TwoColumns>
    </Page>
  );
}

export default function CertificationResultPage() {
  const { stream, course: segment, certificationId = '' } = useParams();
  const course = { path: `/${stream}/${segment}` };
  return (
    <ResultGate
      attemptId={certificationId}
      whileOpen={certificationPath(course, certificationId, 'test')}
      otherwise={certificatesPath(course)}
    >
      {(result) => <Result result={result} />}
    </ResultGate>
  );
}
