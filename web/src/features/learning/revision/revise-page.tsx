import { Alert, Anchor, Box, Button, Group, Skeleton, Stack, Text, Title } from '@mantine/core';
import { IconCards, IconCircleCheck, IconCloudOff, IconLock } from '@tabler/icons-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { Answer } from '#shared/assessment/grading/api';
import { counted } from '#shared/counted';
import type { RevisionCard, RevisionStanding } from '#shared/learning/revision/api';
import { DAY, longIstDate } from '#shared/time';
import { RichText } from '@/features/assessment/questions/rich-text';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { NothingYet } from '@/ui/nothing-yet';
import { Page } from '@/ui/page';
import { AnsweredCard, AskedCard } from './card';
import { useDueCards, useReview } from './queries';
import { hasUnseenCards } from './standing';
import { Streak } from './streak';

const SKELETON = <Skeleton h={360} radius="lg" />;

function whenNext({ today, nextDue }: RevisionStanding) {
  if (!nextDue) return '';
  const time = Date.parse(nextDue);
  return `Your next question is due ${time - Date.parse(today) === DAY ? 'tomorrow' : `on ${longIstDate(time)}`}.`;
}

function NothingDue({ standing }: { standing: RevisionStanding }) {
  if (standing.cardCount === 0)
    return (
      <NothingYet
        icon={IconCards}
        title="Your deck is empty"
        text="Each quiz question that you get wrong comes back here, less and less often as you learn it."
        action="Find a course"
      />
    );
  const keepGoing = standing.studiedToday ? '' : 'A quiz counts for your streak too.';
  return (
    <NothingYet
      icon={IconCircleCheck}
      title={standing.locked > 0 ? 'No free question is due' : 'Nothing more is due today'}
      text={`${whenNext(standing)} ${keepGoing}`}
      action="Find a course"
    />
  );
}

/** Rendering the cards hidden preloads their pictures and fonts, while there is still a connection. */
function Ahead({ cards }: { cards: RevisionCard[] }) {
  const texts = cards.flatMap(({ text, format, solution = '', solutionFormat, options = [] }) => [
    ...[{ text }, ...options].map((each) => [each.text, format] as const),
    [solution, solutionFormat] as const,
  ]);
  return (
    <Box h={0} inert style={{ overflow: 'hidden', visibility: 'hidden' }}>
      {[...new Map(texts.filter(([text]) => /\$|\\(?:[([]|begin)|!\[|<img/.test(text)))].map(
        ([text, format]) => (
          <RichText key={text} text={text} format={format} />
        ),
      )}
    </Box>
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
      return <AskedCard key={asked.id} card={asked} onAnswered={onAnswered} />;
    }
    if (deck.due === 0 && !hasUnseenCards(deck)) return <NothingDue standing={deck} />;
    if (query.isFetching) return SKELETON;
    return (
      <Message
        icon={IconCloudOff}
        title={deck.due > 0 ? `${counted(deck.due, 'more question')} due` : 'More questions are due'}
        text="They need a connection."
      >
        <Button onClick={() => void query.refetch()}>Retry</Button>
      </Message>
    );
  }

  return (
    <Page title="Revise" width="medium">
      <Group justify="space-between" align="baseline" mb="md">
        <Title>Revise</Title>
        {query.data && (
          <Group gap="sm">
            {query.data.due > 0 && (
              <Text size="sm" fw={600}>
                {query.data.due} left
              </Text>
            )}
            <Streak {...query.data} />
          </Group>
        )}
      </Group>
      <Loaded query={query} what="your revision" skeleton={SKELETON}>
        {(deck) => (
          <Stack>
            {content(deck)}
            {deck.locked > 0 && (
              <Alert color="gray" icon={<IconLock aria-hidden />}>
                {counted(deck.locked, 'question')} from paid quizzes {deck.locked === 1 ? 'is' : 'are'} due
                too.{' '}
                <Anchor
                  component={Link}
                  to="/fuel"
                  state={{ refuel: true, next: '/revise' }}
                  inherit
                  underline="always"
                >
                  Get Fuel
                </Anchor>
              </Alert>
            )}
          </Stack>
        )}
      </Loaded>
      <Ahead cards={cards} />
    </Page>
  );
}
