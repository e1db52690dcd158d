import { Alert, Button, Group, Stack, Tabs, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconShare } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { msg, t } from '#shared/text/messages';
import { useAttemptId } from '@/features/assessment/grading/attempt/queries';
import { LateAnswers } from '@/features/assessment/grading/late-answers';
import { resultPathOf } from '@/features/assessment/grading/paths';
import { useTest } from '@/features/assessment/grading/queries';
import { ResultGate } from '@/features/assessment/grading/result-gate';
import { bankPath } from '@/features/content/catalog/studio-paths';
import { BreadcrumbTrail } from '@/features/learning/items/breadcrumb-trail';
import { Page } from '@/ui/page';
import { Redirect } from '@/ui/redirect';
import { Panel } from '../panel';
import { useEntry } from '../queries';
import { ShowNameSwitch, Toppers } from '../toppers';
import { Distribution } from './distribution';
import { Groups } from './groups';
import type { TestResult } from './outcomes';
import { Pending } from './pending';
import { ScoreCardDialog } from './score-card-dialog';
import { TestSolutions } from './solutions';
import { Summary } from './summary';
import { TimeChart } from './time-chart';
import { Trend } from './trend';
import { Weakest } from './weakest';
import classes from './result.module.css';

const MODE_NOTES = {
  counted: msg('Your result'),
  practice: msg('Practice. It is not ranked, and shows the rank that it would have had.'),
  preview: msg('A preview of the draft. It counts for nothing.'),
};

function AmongOthers(result: TestResult) {
  const { id, mode } = result.test;
  const test = useTest(id).data;
  const entry = useEntry(id).data;
  return (
    <>
      <Stack>
        <Trend {...result} />
        {entry && mode === 'counted' && !result.analysis.isVoided && (
          <Panel title={t('Your name')}>
            <ShowNameSwitch testId={id} saved={entry.showName} />
          </Panel>
        )}
      </Stack>
      {test && <Toppers {...test} />}
    </>
  );
}

function Analysis(result: TestResult) {
  const { analysis, test } = result;
  return (
    <Stack>
      <div className={classes.panels}>
        <Distribution {...result} />
        <Weakest {...analysis} />
        <Groups by="section" groups={analysis.sections} />
        <Groups by="topic" groups={analysis.topics} />
      </div>
      <TimeChart {...result} />
      <div className={classes.panels}>{test.mode !== 'preview' && <AmongOthers {...result} />}</div>
    </Stack>
  );
}

function Result(result: TestResult) {
  const { title, course, test, analysis, rank } = result;
  const [isSharing, sharing] = useDisclosure();
  const isPreview = test.mode === 'preview';
  const back = isPreview ? bankPath(test.id) : test.path;
  return (
    <Page title={`${t('Result')} | ${title}`}>
      <Stack>
        <BreadcrumbTrail
          steps={[isPreview ? { name: t('Studio'), path: back } : course, { name: t('Test result') }]}
        />
        <Group justify="space-between" align="end">
          <div className="breakable">
            <Title>{title}</Title>
            <Text c="dimmed">{t(MODE_NOTES[test.mode])}</Text>
          </div>
          <Group gap="xs">
            {rank !== undefined && (
              <Button px="sm" leftSection={<IconShare size={18} aria-hidden />} onClick={sharing.open}>
                {t('Score card')}
              </Button>
            )}
            <Button component={Link} to={back} variant="default" px="sm">
              {isPreview ? t('Back to the studio') : t('Back to the test')}
            </Button>
          </Group>
        </Group>
        {analysis.isVoided && (
          <Alert color="orange" title={t('This attempt has been voided')}>
            {t("It has no rank, and is left out of everyone else's. You can still study its solutions.")}
          </Alert>
        )}
        <LateAnswers {...result} />
        <Summary {...result} />
        <Tabs
          defaultValue="analysis"
          styles={{ tab: { minHeight: 44, fontWeight: 600 } }}
          keepMounted={false}
        >
          <Tabs.List mb="md">
            <Tabs.Tab value="analysis">{t('Analysis')}</Tabs.Tab>
            <Tabs.Tab value="solutions">{t('Solutions')}</Tabs.Tab>
          </Tabs.List>
          <Tabs.Panel value="analysis">
            <Analysis {...result} />
          </Tabs.Panel>
          <Tabs.Panel value="solutions">
            <TestSolutions {...result} />
          </Tabs.Panel>
        </Tabs>
      </Stack>
      {isSharing && <ScoreCardDialog result={result} onClose={sharing.close} />}
    </Page>
  );
}

export default function TestResultPage() {
  const attemptId = useAttemptId();
  if (!attemptId) return <Redirect to="/" />;
  return (
    <ResultGate
      attemptId={attemptId}
      whileOpen={`/questions?attempt=${attemptId}`}
      otherwise="/"
      pending={(result, refetch) => <Pending result={result} refetch={refetch} />}
    >
      {({ test, analysis, review = [], ...result }) =>
        test && analysis ? (
          <Result {...result} test={test} analysis={analysis} review={review} />
        ) : (
          <Redirect to={resultPathOf(result)} />
        )
      }
    </ResultGate>
  );
}
