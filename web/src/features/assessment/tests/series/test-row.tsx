import { Text } from '@mantine/core';
import { useAtomValue } from 'jotai';
import type { ListedTest } from '#shared/assessment/tests/api';
import type { OutlineItem } from '#shared/content/catalog/api';
import { t } from '#shared/text/messages';
import { useServerClock } from '@/features/assessment/grading/clock';
import { ItemRow } from '@/features/learning/items/item-row';
import { formatDate, formatZonedTime } from '@/lib/format';
import { runningTestsAtom } from '@/lib/offline/running-tests';
import { LocalText } from '@/ui/local-text';
import { currentPhase, PHASE_NAMES } from '../phase';
import type { Series } from '../queries';

export function describeTime({ opensAt, closesAt, resultsAt = 0 }: ListedTest, phase: ListedTest['phase']) {
  if (phase === 'upcoming') return t('Opens {date}', { date: formatZonedTime(opensAt ?? 0) });
  if (closesAt === undefined) return t('Take it at any time');
  if (phase === 'released') return t('Held on {date}', { date: formatDate(opensAt ?? closesAt) });
  return phase === 'open'
    ? t('Closes {date}', { date: formatZonedTime(closesAt) })
    : t('Results {date}', { date: formatZonedTime(resultsAt) });
}

function Status({ test, clockLead }: { test: Series['tests'][number]; clockLead: number }) {
  const phase = useServerClock(clockLead, (now) => currentPhase(test, now));
  const running = useAtomValue(runningTestsAtom).find(
    (each) => each.test?.id === test.id && each.status === 'open',
  );
  const isRunning = useServerClock(clockLead, (now) => now < (running?.deadline ?? 0));
  const { sitting } = test;
  const { result } = sitting ?? {};
  function describe() {
    if (isRunning) return t('In progress');
    if (result)
      return t('{marks} of {total} marks · Rank {rank, number} of {candidates, number}', {
        marks: result.marks,
        total: result.maxMarks,
        rank: result.rank,
        candidates: result.candidates,
      });
    if (phase === 'released') return sitting ? t(PHASE_NAMES.released) : t('Open for practice');
    return sitting ? t('Submitted') : t(PHASE_NAMES[phase]);
  }
  return (
    <>
      <Text span display="block" size="xs" c="dimmed">
        <LocalText>
          {describeTime(test, sitting && !isRunning && phase === 'open' ? 'closed' : phase)}
        </LocalText>
      </Text>
      <Text
        span
        display="block"
        size="xs"
        fw={600}
        c={sitting || phase === 'open' ? 'var(--color-done)' : undefined}
      >
        {describe()}
      </Text>
    </>
  );
}

interface Props {
  item: OutlineItem;
  completed: boolean;
  series: Series;
}

export function TestRow({ series: { tests, clockLead }, ...row }: Props) {
  const test = tests.find(({ id }) => id === row.item.id);
  return <ItemRow {...row}>{test && <Status test={test} clockLead={clockLead} />}</ItemRow>;
}
