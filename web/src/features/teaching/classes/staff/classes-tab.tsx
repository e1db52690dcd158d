import { Anchor, Box, Button, Group, NativeSelect, Skeleton, Stack, Text } from '@mantine/core';
import { IconVideo } from '@tabler/icons-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { StaffBatch } from '#shared/teaching/batches/staff-api';
import { endOfClass, isJoinable, joinableUntil } from '#shared/teaching/classes/rules';
import type { StaffClass } from '#shared/teaching/classes/staff-api';
import { MINUTE } from '#shared/time';
import { useAtServerTime } from '@/lib/access';
import { formatDay, formatTime } from '@/lib/format';
import { useFilters } from '@/lib/use-filters';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { Tag } from '@/ui/tag';
import { CancelDialog, ChangeDialog, ScheduleDialog } from './class-forms';
import { useClasses } from './queries';
import { RecordingDialog } from './recording-dialog';

type Form = { kind: 'schedule' } | { kind: 'change' | 'cancel' | 'recording'; id: string };

const VIEWS = [
  { value: '', label: 'Coming' },
  { value: 'past', label: 'Past' },
];

function RecordingState({ recording }: Pick<StaffClass, 'recording'>) {
  if (recording?.path)
    return (
      <Anchor component={Link} to={recording.path} size="sm" px="xs" py={12}>
        Recording
      </Anchor>
    );
  if (recording?.error)
    return (
      <Text size="sm" c="var(--mantine-color-error)">
        The recording failed. {recording.error}
      </Text>
    );
  if (recording?.state === 'published')
    return (
      <Text size="sm" px="xs">
        The recording is published
      </Text>
    );
  return (
    recording && (
      <Text size="sm" px="xs">
        Preparing the recording…
      </Text>
    )
  );
}

interface RowProps {
  live: StaffClass;
  now: number;
  onOpen: (form: Form) => void;
}

function Actions({ live, now, onOpen }: RowProps) {
  if (live.isCancelled) return <Tag tone="red">Cancelled</Tag>;
  const { id, title, startsAt, recording } = live;
  const action = (label: string, kind: Form['kind']) => (
    <Button
      variant="subtle"
      px="xs"
      aria-label={`${label}: ${title}, ${formatDay(startsAt)}`}
      onClick={() => onOpen({ kind, id })}
    >
      {label}
    </Button>
  );
  return (
    <Group gap={4}>
      {isJoinable(live, now) && (
        <Button component="a" href={live.link} target="_blank" rel="noreferrer" px="sm">
          Start
        </Button>
      )}
      <RecordingState recording={recording} />
      {startsAt <= now && (!recording || recording.error) && action('Add recording', 'recording')}
      {endOfClass(live) > now && action('Change', 'change')}
      {!recording && action('Cancel', 'cancel')}
    </Group>
  );
}

/** Not a table's row, since on a phone its actions need a line of their own. */
function ClassRow({ live, now, onOpen }: RowProps) {
  const { id, title, startsAt, isCancelled, presentCount } = live;
  return (
    <Group
      component="li"
      justify="space-between"
      gap="0 1rem"
      py="xs"
      style={{ borderTop: '1px solid var(--color-line)' }}
    >
      <Box flex="1 1 16rem" miw={0}>
        <Text size="sm" fw={600} className="breakable">
          {title}
        </Text>
        <Text size="sm" c="dimmed">
          {formatDay(startsAt)}, {formatTime(startsAt)} to {formatTime(endOfClass(live))} IST
        </Text>
      </Box>
      {!isCancelled && startsAt <= now && (
        <Group gap="0 0.75rem" fz="sm">
          <span>{presentCount} joined</span>
          <Anchor component={Link} to={`?tab=roster&filter=absent&class=${id}`} size="sm" py={12}>
            Who was absent
          </Anchor>
        </Group>
      )}
      <Actions live={live} now={now} onOpen={onOpen} />
    </Group>
  );
}

function Classes({ batch, classes }: { batch: StaffBatch; classes: StaffClass[] }) {
  const filters = useFilters();
  const [form, setForm] = useState<Form>();
  const now = useAtServerTime((time) => Math.floor(time / MINUTE) * MINUTE);
  const isPast = filters.get('show') === 'past';
  const isOver = (live: StaffClass) => joinableUntil(live) <= now;
  const shown = classes.filter((live) => isOver(live) === isPast);
  const live = classes.find(({ id }) => form && 'id' in form && id === form.id);
  const later = classes.filter(
    (each) => each.seriesId === live?.seriesId && each.startsAt > live.startsAt && !each.isCancelled,
  );
  const props = { batch, laterCount: later.length, onClose: () => setForm(undefined) };
  return (
    <Stack>
      <Group justify="space-between" gap="xs">
        <NativeSelect
          aria-label="Show"
          size="md"
          data={VIEWS}
          value={isPast ? 'past' : ''}
          onChange={({ target }) => filters.set({ show: target.value })}
        />
        <Button onClick={() => setForm({ kind: 'schedule' })}>Schedule a class</Button>
      </Group>
      {shown.length > 0 ? (
        <Box component="ul" aria-label="Classes" m={0} p={0}>
          {(isPast ? shown.toReversed() : shown).map((each) => (
            <ClassRow key={each.id} live={each} now={now} onOpen={setForm} />
          ))}
        </Box>
      ) : (
        <Message
          icon={IconVideo}
          tone="teal"
          level={3}
          title={isPast ? 'No class has been held' : 'No class is coming'}
          text="Schedule one class, or a weekly series, with your Zoom, Meet or YouTube link."
        />
      )}
      {form?.kind === 'schedule' && <ScheduleDialog {...props} like={classes.at(-1)} />}
      {live && form?.kind === 'change' && <ChangeDialog {...props} live={live} />}
      {live && form?.kind === 'cancel' && (
        <CancelDialog {...props} live={live} isOver={endOfClass(live) <= now} />
      )}
      {live && form?.kind === 'recording' && <RecordingDialog {...props} live={live} />}
    </Stack>
  );
}

export function ClassesTab({ batch }: { batch: StaffBatch }) {
  return (
    <Loaded query={useClasses(batch.id)} what="the classes" skeleton={<Skeleton h={260} />}>
      {({ classes }) => <Classes batch={batch} classes={classes} />}
    </Loaded>
  );
}
