import { Anchor, Group, Paper, Skeleton, Stack, Text } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import type { PublishedAnswer } from '#shared/teaching/doubts/fields';
import { t } from '#shared/text/messages';
import { Excerpt, RichText } from '@/features/assessment/questions/rich-text';
import { Loaded } from '@/ui/loaded';
import { useAnswerPhotos } from './answer-queries';
import { placeLabel } from './labels';
import { Photos } from './photos';
import classes from './doubts.module.css';

function PublishedPhotos({ answer, from }: { answer: PublishedAnswer; from: 'student' | 'teacher' }) {
  return (
    <Loaded query={useAnswerPhotos(answer)} what={t('the photos')} skeleton={<Skeleton h={160} w={220} />}>
      {() => <Photos photos={answer.photos.filter((photo) => photo.from === from)} />}
    </Loaded>
  );
}

function Answer({ answer, action }: { answer: PublishedAnswer; action?: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  const photosFrom = (from: 'student' | 'teacher') =>
    answer.photos.some((photo) => photo.from === from) && <PublishedPhotos answer={answer} from={from} />;
  return (
    <details className={classes.answer} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <Stack gap={0} miw={0} className="breakable">
          <Text size="xs" c="dimmed">
            {placeLabel(answer)}
          </Text>
          {isOpen ? <RichText text={answer.question} /> : <Excerpt text={answer.question} />}
        </Stack>
        <IconChevronDown size={18} className={classes.chevron} aria-hidden />
      </summary>
      {isOpen && (
        <Stack gap="xs" p="sm" pt={0}>
          {photosFrom('student')}
          <Paper bg="var(--color-surface)" p="sm">
            <Stack gap={6}>
              <Text size="xs" fw={700} c="dimmed">
                {t('Answered by {name}', { name: answer.teacherName ?? t('a teacher') })}
              </Text>
              <RichText text={answer.answer} links />
              {photosFrom('teacher')}
            </Stack>
          </Paper>
          {action && <Group gap="xs">{action}</Group>}
        </Stack>
      )}
    </details>
  );
}

interface Props {
  answers: PublishedAnswer[];
  actionOf?: (answer: PublishedAnswer) => ReactNode;
}

export function AnswerList({ answers, actionOf }: Props) {
  return (
    <Stack gap="xs" w="100%">
      {answers.map((answer) => (
        <Answer key={answer.id} answer={answer} action={actionOf?.(answer)} />
      ))}
    </Stack>
  );
}

/** Leads to the moment or the page. A question has no address of its own. */
export function PlaceLink({ place, where }: Pick<PublishedAnswer, 'place' | 'where'>) {
  const label = placeLabel({ place, where });
  return where.path && !place.questionId ? (
    <Anchor component={Link} to={where.path} size="sm" fw={600} py={12} className="breakable">
      {label}
    </Anchor>
  ) : (
    <Text size="sm" fw={600} className="breakable">
      {label}
    </Text>
  );
}
