import { Button, Group, Skeleton, Stack, Text, Title } from '@mantine/core';
import { IconCards, IconCircleCheck, IconCloudOff } from '@tabler/icons-react';
import { useState } from 'react';
import type { Answer } from '#shared/assessment/grading/api';
import type { RevisionCard, RevisionStanding } from '#shared/learning/revision/api';
import { t } from '#shared/text/messages';
import { DAY } from '#shared/time';
import { PreloadQuestions } from '@/features/assessment/questions/preload-questions';
import { EmptyState } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { Page } from '@/ui/page';
import { AnsweredCard, UnansweredCard } from './card';
import { LockedCards } from './locked-cards';
import { useDueCards, useReview } from './queries';
import { hasUnseenCards } from './standing';
import { Streak } from './streak';

const SKELETON = <Skeleton h={360} radius="lg" />;

function whenNext({ today, nextDue }: RevisionStanding) {
  if (!nextDue) return '';
  const time = Date.parse(nextDue);
  return time - Date.parse(today) === DAY
    ? t('Your next question is due tomorrow.')
    : t('Your next question is due on {at, date, day}.', { at: time });
}

function NothingDue({ standing }: { standing: RevisionStanding }) {
  if (standing.cardCount === 0)
    return (
      <EmptyState
        icon={IconCards}
        title={t('Your deck is empty')}
        text={t('Each question that you get wrong comes back here, less and less often as you learn it.')}
        action={t('Find a course')}
      />
    );
  const keepGoing = standing.studiedToday ? '' : t('A quiz counts for your streak too.');
  return (
    <EmptyState
      icon={IconCircleCheck}
      title={standing.locked > 0 ? t('No free question is due') : t('Nothing more is due today')}
      text={`${whenNext(standing)} ${keepGoing}`}
      action={t('Find a course')}
    />
  );
}

export default function RevisePage() {
  const query = useDueCards();
  const review = useReview();
  const [answered, setAnswered] = useState<{ card: RevisionCard; answer: Answer }>();
  // A snapshot of the card as first shown, since a refetch shuffles the options again.
  const [asked, setAsked] = useState<RevisionCard>();
  const cards = query.data?.cards ?? [];
  if (!cards.some(({ id }) => id === asked?.id) && asked !== cards[0]) setAsked(cards[0]);

  function content(deck: RevisionStanding) {
    if (answered) return <AnsweredCard {...answered} onNext={() => setAnswered(undefined)} />;
    if (asked) {
      const onAnswered = (answer: Answer) => {
        setAnswered({ card: asked, answer });
        void review(asked, answer);
      };
      return <UnansweredCard key={asked.id} card={asked} onAnswered={onAnswered} />;
    }
    if (deck.due === 0 && !hasUnseenCards(deck)) return <NothingDue standing={deck} />;
    if (query.isFetching) return SKELETON;
    return (
      <Message
        icon={IconCloudOff}
        title={
          deck.due > 0
            ? t('{count, plural, one {# more question} other {# more questions}} due', { count: deck.due })
            : t('More questions are due')
        }
        text={t('They need a connection.')}
      >
        <Button onClick={() => void query.refetch()}>{t('Retry')}</Button>
      </Message>
    );
  }

  return (
    <Page title={t('Revise')} width="medium">
      <Group justify="space-between" align="baseline" mb="md">
        <Title>{t('Revise')}</Title>
        {query.data && (
          <Group gap="sm">
            {query.data.due > 0 && (
              <Text size="sm" fw={600}>
                {t('{count} left', { count: query.data.due })}
              </Text>
            )}
            <Streak {...query.data} />
          </Group>
        )}
      </Group>
      <Loaded query={query} what={t('your revision')} skeleton={SKELETON}>
        {(deck) => (
          <Stack>
            {content(deck)}
            {deck.locked > 0 && <LockedCards count={deck.locked} />}
          </Stack>
        )}
      </Loaded>
      <PreloadQuestions questions={cards} />
    </Page>
  );
}
