import { Button, Checkbox, Group, List, Stack, Text, Title } from '@mantine/core';
import { useEffect, useState } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { useStartAttempt } from '@/features/assessment/grading/attempt/queries';
import { Legend } from '@/features/assessment/grading/exam/palette';
import { FormError } from '@/ui/form-error';
import { Page } from '@/ui/page';
import { Panel } from '../panel';
import { TimeUntil } from '../time-until';
import { instructionsOf } from './rules';
import { TimeNotes } from './time-notes';
import { nextMode, type Visit } from './visit';

export function Instructions(visit: Visit) {
  const { test, entry, phase, clockLead } = visit;
  const isPractice = nextMode(visit) === 'practice';
  const [hasAgreed, setAgreed] = useState(false);
  const start = useStartAttempt();
  useEffect(() => {
    scrollTo(0, 0);
  }, []);

  return (
    <Page title={`${t('Instructions')} | ${test.name}`} width="medium">
      <Stack>
        <div>
          <Title>{t('Instructions')}</Title>
          <Text c="dimmed">
            {test.name}
            {isPractice && ` · ${t('Practice')}`}
          </Text>
        </div>
        {instructionsOf(test, { extraMinutes: entry?.extraMinutes, isPractice }).map(({ heading, lines }) => (
          <section key={heading}>
            <Title order={2} size="h3" mb={4}>
              {heading}
            </Title>
            <List size="sm" spacing={4} listStyleType="disc">
              {lines.map((line) => (
                <List.Item key={line}>{line}</List.Item>
              ))}
            </List>
          </section>
        ))}
        <Panel
          title={t('The question palette')}
          text={t('It shows the state of each question, and takes you to any of them.')}
        >
          <Legend />
        </Panel>
        {!isPractice && <TimeNotes {...visit} />}
        <Checkbox
          size="md"
          color="teal"
          label={t('I have read the instructions, and will take this test on my own, without unfair help.')}
          checked={hasAgreed}
          onChange={() => setAgreed(!hasAgreed)}
        />
        {phase === 'upcoming' && <TimeUntil time={test.opensAt ?? 0} clockLead={clockLead} />}
        <FormError error={start.error} />
        <Group gap="xs">
          <Button component={Link} to={test.path} replace variant="default">
            {t('Back')}
          </Button>
          <Button
            disabled={!hasAgreed || phase === 'upcoming'}
            loading={start.isPending}
            onClick={() => start.mutate({ testId: test.id })}
          >
            {t('I am ready to begin')}
          </Button>
        </Group>
      </Stack>
    </Page>
  );
}
