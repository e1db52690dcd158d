import { Anchor, Group, Progress, Stack, Text, Title } from '@mantine/core';
import { Link } from 'react-router-dom';
import type { CourseOutline } from '#shared/content/catalog/api';
import { MASTERED_AFTER_DAYS } from '#shared/learning/limits';
import { t } from '#shared/text/messages';
import { api } from '@/lib/api';
import { REFETCH_ONCE_PER_PAGE, usePersonalQuery } from '@/lib/me';
import { Loaded } from '@/ui/loaded';

// Not among the other queries, which would bring the whole deck's code into the course page.
export const useMastery = (courseId: string) =>
  usePersonalQuery(
    ['revision', 'mastery', courseId],
    () => api.revision.getMastery({ courseId }),
    REFETCH_ONCE_PER_PAGE,
  );

/** It has no skeleton, because a student who has taken no quiz gets no section at all. */
export function Mastery({ course }: { course: CourseOutline }) {
  return (
    <Loaded query={useMastery(course.id)} what={t('your mastery')} skeleton={null}>
      {({ chapters }) =>
        chapters.length > 0 && (
          <Stack component="section" aria-label={t('Mastery')} mt="xl" gap="sm">
            <div>
              <Title order={2}>{t('Mastery')}</Title>
              <Text size="sm" c="dimmed">
                {t(
                  'A quiz question is mastered when you have never had it wrong, or its next revision is {days} days or more after the last.',
                  { days: MASTERED_AFTER_DAYS },
                )}
              </Text>
            </div>
            {course.chapters.flatMap(({ id, name }) =>
              chapters
                .filter((chapter) => chapter.id === id && chapter.met > 0)
                .map(({ met, mastered, due }) => (
                  <div key={id}>
                    <Group justify="space-between" wrap="nowrap" align="baseline" mb={4}>
                      <Text fw={600}>{name}</Text>
                      <Text size="sm" c="dimmed" flex="none">
                        {t('{count} of {total}', { count: mastered, total: met })}
                        {due > 0 && (
                          <>
                            {' · '}
                            <Anchor component={Link} to="/revise" inherit underline="always" py="sm">
                              {t('{count} due', { count: due })}
                            </Anchor>
                          </>
                        )}
                      </Text>
                    </Group>
                    <Progress
                      value={(100 * mastered) / met}
                      color="teal.7"
                      bg="var(--color-line)"
                      aria-label={name}
                    />
                  </div>
                )),
            )}
          </Stack>
        )
      }
    </Loaded>
  );
}
