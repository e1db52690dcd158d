import { Button, SimpleGrid, Stack, Text } from '@mantine/core';
import type { PracticeSubject } from '#shared/assessment/practice/api';
import { MAX_SET_MINUTES, type Selection } from '#shared/assessment/practice/rules';
import { msg, t } from '#shared/text/messages';
import { useMe } from '@/lib/me';
import { notifyFailure } from '@/lib/notify';
import { FormError } from '@/ui/form-error';
import { Choices } from './choices';
import { FilterFields } from './filter-fields';
import { GetFuelButton } from './get-fuel-button';
import { useMatches, useStartSet } from './queries';
import { MINUTES_EACH, SET_SIZES, useChoices } from './use-choices';
import classes from './practice.module.css';

const SELECTION_NAMES: [Selection, string][] = [
  ['unseen', msg('Unseen')],
  ['wrong', msg('Got wrong')],
  ['bookmarked', msg('Bookmarked')],
  ['all', msg('All')],
];

const MODES = [
  { value: 0, label: msg('Solution after each') },
  { value: 2, label: msg('Timed') },
];

export function SetForm({ subjects }: { subjects: [PracticeSubject, ...PracticeSubject[]] }) {
  const state = useChoices(subjects);
  const { subject, filter, size, minutesEach, choose } = state;
  const matches = useMatches(filter);
  const start = useStartSet();
  const me = useMe().data;
  const counts = matches.data;
  const selection = state.selection ?? (counts?.unseen === 0 ? 'all' : 'unseen');
  const matching = counts?.[selection];
  const count = Math.min(size, matching ?? size);
  const minutes = minutesEach && Math.min(count * minutesEach, MAX_SET_MINUTES);
  return (
    <Stack gap="lg">
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing={48} verticalSpacing="lg">
        <Stack gap="lg">
          <FilterFields subjects={subjects} {...state} />
        </Stack>
        <Stack gap="lg">
          <Choices
            legend={t('Questions')}
            options={SELECTION_NAMES.map(([value, label]) => ({
              value,
              label: t(label),
              count: counts?.[value],
            }))}
            chosen={[selection]}
            onChange={(_, pressed) => choose({ selection: pressed })}
          />
          <Choices
            legend={t('How many')}
            options={SET_SIZES.map((value) => ({ value, label: String(value) }))}
            chosen={[size]}
            onChange={(_, pressed) => choose({ size: pressed })}
          />
          <Choices
            legend={t('Mode')}
            options={MODES.map(({ value, label }) => ({ value, label: t(label) }))}
            chosen={[minutesEach ? 2 : 0]}
            onChange={(_, pace) => choose({ pace })}
          />
          {minutesEach && (
            <Choices
              legend={t('Minutes for each question')}
              options={MINUTES_EACH.map((value) => ({ value, label: String(value) }))}
              chosen={[minutesEach]}
              onChange={(_, pace) => choose({ pace })}
            />
          )}
        </Stack>
      </SimpleGrid>
      <FormError error={matches.error} />
      <div className={classes.actions}>
        <output>
          <Text span display="block" fw={600} lh={1.3}>
            {matching !== undefined &&
              t('{count, plural, one {# question matches} other {# questions match}}', { count: matching })}
          </Text>
          <Text span display="block" size="sm" c="dimmed">
            {count === 0
              ? t('Try other choices')
              : t(
                  minutes
                    ? 'A set of {count}, in {minutes, plural, one {# minute} other {# minutes}}'
                    : 'A set of {count}',
                  { count, minutes },
                )}
          </Text>
        </output>
        {subject.paid && me && !me.fuel ? (
          <GetFuelButton />
        ) : (
          <Button
            px="xl"
            flex="none"
            disabled={count === 0 || matches.isPlaceholderData}
            loading={start.isPending}
            onClick={() => start.mutate({ ...filter, selection, count, minutes }, { onError: notifyFailure })}
          >
            {t('Start')}
          </Button>
        )}
      </div>
    </Stack>
  );
}
