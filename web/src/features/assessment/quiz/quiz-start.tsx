import { Button, List, SegmentedControl, SimpleGrid, Stack, Tabs, Text, Title } from '@mantine/core';
import { IconHourglass } from '@tabler/icons-react';
import { useState } from 'react';
import type { QuizOverview } from '#shared/assessment/grading/api';
import { quizInstructions } from '#shared/assessment/grading/attempts';
import type { OutlineItem } from '#shared/content/catalog/api';
import { t } from '#shared/text/messages';
import { useStartAttempt } from '@/features/assessment/grading/attempt/queries';
import { TestSize } from '@/features/assessment/grading/test-size';
import { OpensLater, useOpensAt } from '@/features/learning/items/opens-later';
import { Paywall } from '@/features/learning/items/paywall';
import { useMayOpen } from '@/lib/access';
import { useMe } from '@/lib/me';
import { useNavigationState } from '@/lib/navigation';
import { useAtLeast } from '@/lib/screen';
import { FormError } from '@/ui/form-error';
import { Message } from '@/ui/message';
import { Leaderboards } from './leaderboards';

interface Props {
  quiz: QuizOverview;
  item: OutlineItem;
}

function standingOf({ willCount, firstResult }: QuizOverview['levels'][number]) {
  if (willCount) return t('This attempt counts for the leaderboard.');
  if (firstResult)
    return t(
      'You scored {count, plural, =1 {# mark} other {# marks}} at this level. Another try is for practice.',
      { count: firstResult.marks },
    );
  return t('You have seen answers to these questions, so this attempt is for practice and is not ranked.');
}

function Overview({ quiz: { id, levels, paid }, item }: Props) {
  const suggested =
    levels.find((level) => level.openAttempt) ?? levels.find((level) => !level.firstResult) ?? levels[0];
  const [picked, pick] = useState(String(useNavigationState<{ level: number }>().level));
  const chosen = levels.find(({ level }) => String(level) === picked) ?? suggested;
  const start = useStartAttempt();
  const { data: me } = useMe();
  const isOpen = useMayOpen({ ...item, paid });
  const opensAt = useOpensAt(id);
  if (!chosen)
    return (
      <Message
        icon={IconHourglass}
        tone="teal"
        title={t('No questions yet')}
        text={t('Please look again later.')}
      />
    );
  const { level, questionCount, minutes, marking, openAttempt } = chosen;
  if (me && !isOpen && !openAttempt) return <Paywall item={item} />;
  if (opensAt && !openAttempt) return <OpensLater opensAt={opensAt} />;

  return (
    <Stack gap="sm">
      <SegmentedControl
        aria-label={t('Level')}
        size="md"
        color="teal"
        styles={{ label: { paddingBlock: 7 } }}
        data={levels.map((each) => ({
          value: String(each.level),
          label: t('Level {level}', { level: each.level }),
        }))}
        value={String(level)}
        onChange={pick}
      />
      <TestSize questionCount={questionCount} minutes={minutes} />
      <Title order={2} size="h3">
        {t('Instructions')}
      </Title>
      <List size="sm" spacing={4} listStyleType="disc">
        {quizInstructions(marking).map((line) => (
          <List.Item key={line}>{line}</List.Item>
        ))}
      </List>
      <Text size="sm" fw={600}>
        {standingOf(chosen)}
      </Text>
      <FormError error={start.error} />
      <Button loading={start.isPending} onClick={() => start.mutate({ quizId: id, level })}>
        {openAttempt ? t('RESUME') : t('START')}
      </Button>
    </Stack>
  );
}

export function QuizStart(props: Props) {
  const [overview, leaderboards] = [
    <Overview key="overview" {...props} />,
    <Leaderboards key="boards" quizId={props.quiz.id} />,
  ];
  if (useAtLeast('md')) {
    return (
      <SimpleGrid cols={2} spacing="xl">
        {overview}
        {leaderboards}
      </SimpleGrid>
    );
  }
  return (
    <Tabs defaultValue="overview" styles={{ tab: { minHeight: 44, fontWeight: 600 } }}>
      <Tabs.List grow mb="md">
        <Tabs.Tab value="overview">{t('Overview')}</Tabs.Tab>
        <Tabs.Tab value="leaderboard">{t('Leaderboard')}</Tabs.Tab>
      </Tabs.List>
      <Tabs.Panel value="overview">{overview}</Tabs.Panel>
      <Tabs.Panel value="leaderboard">{leaderboards}</Tabs.Panel>
    </Tabs>
  );
}
