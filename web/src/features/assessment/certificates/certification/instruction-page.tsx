import { Anchor, Button, Group, Stack, Text, TextInput, Title } from '@mantine/core';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { CertificationState, PendingTest } from '#shared/assessment/certificates/api';
import { PASS_GRADE } from '#shared/assessment/certificates/grades';
import { holderNameProblem, NAME_WARNING } from '#shared/assessment/certificates/holder-name';
import { t, type Translatable } from '#shared/text/messages';
import { useAttemptId, useStartAttempt } from '@/features/assessment/grading/attempt/queries';
import { enterFullScreen, leaveFullScreen } from '@/features/assessment/grading/full-screen';
import { certificationPath, purchasePath } from '@/features/assessment/grading/paths';
import { TestSize } from '@/features/assessment/grading/test-size';
import { Preparing } from '@/features/assessment/grading/waiting';
import { Page } from '@/ui/page';
import { Redirect } from '@/ui/redirect';
import { TwoColumns } from '@/ui/two-columns';
import { CertificationGate, NoCertification } from './gate';
import { GradingGuide, Instructions, InstructionsDialog } from './instruction-dialogs';
import { Preview } from './preview';

function Briefing({ state, test }: { state: CertificationState; test: PendingTest }) {
  const { course, lockedName, pendingId } = state;
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<Translatable>();
  const [dialog, setDialog] = useState<'grades' | 'instructions'>();
  const start = useStartAttempt();
  const name = lockedName ?? typed;

  function checkName() {
    const found = lockedName ? undefined : holderNameProblem(name);
    setProblem(found);
    setDialog(found ? undefined : 'instructions');
    return !found;
  }

  async function begin() {
    if (!checkName()) return;
    // First, because a browser grants full screen only straight after a user gesture.
    await enterFullScreen();
    start.mutate({ certificationId: pendingId, name }, { onError: leaveFullScreen });
  }

  // This page stays mounted until the next page's code has loaded.
  if (start.isPending || start.isSuccess) return <Preparing />;

  const opener = (which: typeof dialog, label: string) => (
    <Anchor
      component="button"
      type="button"
      size="sm"
      fw={600}
      mih={44}
      w="fit-content"
      onClick={() => setDialog(which)}
    >
      {label}
    </Anchor>
  );

  return (
    <Page title={`${t('Certification test')} | ${course.name}`}>
      <Text size="sm" fw={700} c="dimmed" tt="uppercase">
        {t('certification test')}
      </Text>
      <Title mb="xs">{course.name}</Title>
      <TwoColumns>
        <Stack gap="xs">
          <Group gap="0 0.5rem">
            <Text>{t('You need a {grade} or higher to pass.', { grade: PASS_GRADE })}</Text>
            {opener('grades', t('Grading Guide'))}
          </Group>
          <TestSize {...test} />
          <Title order={2} size="h3" mt="xs">
            {t('Instructions')}
          </Title>
          <Instructions count={3} />
          {opener('instructions', t('See More'))}
          <TextInput
            label={t('Full Name')}
            autoComplete="name"
            description={
              lockedName
                ? t(
                    'This name is locked, and is printed on all your certificates. To have it corrected, message support.',
                  )
                : t(NAME_WARNING)
            }
            readOnly={!!lockedName}
            value={name}
            error={problem && t(problem)}
            onChange={(event) => {
              const { value } = event.currentTarget;
              setTyped(value);
              setProblem(/\p{L}/u.test(value) ? holderNameProblem(value) : undefined);
            }}
          />
          <Group gap="xs" mt="xs">
            <Button onClick={checkName}>{t('START TEST')}</Button>
            <Button component={Link} to={course.path} variant="default">
              {t("I'll do it later")}
            </Button>
          </Group>
        </Stack>
        <Preview offer={{ ...test, course }} holder={problem ? undefined : name.trim()} />
      </TwoColumns>
      {dialog === 'grades' && <GradingGuide onClose={() => setDialog(undefined)} />}
      {dialog === 'instructions' && (
        <InstructionsDialog
          failure={start.error}
          onStart={() => void begin()}
          onClose={() => setDialog(undefined)}
        />
      )}
    </Page>
  );
}

function Entrance({ state }: { state: CertificationState }) {
  const id = useAttemptId();
  const { course, pendingTest, attempts } = state;
  const status = attempts.find((attempt) => attempt.id === id)?.status;
  if (id && status === 'started') return <Redirect to={certificationPath(course, id, 'test')} />;
  if (status !== 'purchased') return <Redirect to={purchasePath(course)} />;
  return pendingTest ? <Briefing state={state} test={pendingTest} /> : <NoCertification />;
}

export default function InstructionPage() {
  return <CertificationGate>{(state) => <Entrance state={state} />}</CertificationGate>;
}
