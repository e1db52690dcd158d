import { Anchor, ColorSwatch, Group, Progress, Skeleton, Text } from '@mantine/core';
import type { CourseOutline } from '#shared/content/catalog/api';
import { measureProgress } from '#shared/learning/items/progress';
import { msg, t } from '#shared/text/messages';
import { itemsIn } from './course-gate';
import { useProgress } from './progress';

const PARTS = [
  {
    share: 'lecturePercentage',
    kinds: ['lecture'],
    label: msg('Lectures'),
    color: 'var(--mantine-primary-color-7)',
  },
  {
    share: 'chapterPercentage',
    kinds: ['notes', 'slides'],
    label: msg('Notes and slides'),
    color: 'var(--mantine-color-teal-7)',
  },
  {
    share: 'quizPercentage',
    kinds: ['quiz', 'test'],
    label: msg('Quizzes'),
    color: 'var(--mantine-color-yellow-7)',
  },
] as const;

/** Shows nothing to a visitor. */
export function CourseProgress({ course }: { course: CourseOutline }) {
  const { query, completed } = useProgress(course.id);
  if (query.isLoading) return <Skeleton h={62} />;
  if (query.isLoadingError) {
    return (
      <Text size="sm" role="alert">
        {t('Could not load your progress.')}{' '}
        <Anchor component="button" mih={44} onClick={() => void query.refetch()}>
          {t('Retry')}
        </Anchor>
      </Text>
    );
  }
  if (!query.data) return null;

  const items = itemsIn(course);
  const progress = measureProgress(items, completed);
  const parts = PARTS.filter(({ kinds }) =>
    kinds.some((kind) => items.some((item) => item.kind === kind)),
  ).map((part) =>
    part.share === 'quizPercentage' && course.testCount
      ? { ...part, label: course.quizCount > 0 ? t('Quizzes and tests') : t('Tests') }
      : { ...part, label: t(part.label) },
  );
  return (
    <div>
      <Text size="sm" fw={600}>
        {t('{percent}% complete', { percent: progress.overallPercentage })}
      </Text>
      <Progress.Root my={8} bg="var(--color-line)">
        {parts.map(({ share, label, color }) => (
          <Progress.Section key={share} value={progress[share]} color={color} aria-label={label} />
        ))}
      </Progress.Root>
      <Group gap="0.25rem 1rem" aria-hidden>
        {parts.map(({ share, label, color }) => (
          <Group key={share} gap={6} fz="xs" c="dimmed">
            <ColorSwatch size={10} withShadow={false} color={color} />
            {`${label} ${progress[share]}%`}
          </Group>
        ))}
      </Group>
    </div>
  );
}
