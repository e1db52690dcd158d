import { Button, Text } from '@mantine/core';
import { type Icon, IconBook2, IconStopwatch, IconVideo } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { byKind } from '#shared/by-kind';
import type { ClassEvent, TimetableEvent } from '#shared/teaching/classes/api';
import { endOfClass, isJoinable, JOIN_LEAD, joinableUntil } from '#shared/teaching/classes/rules';
import { msg, t } from '#shared/text/messages';
import { DAY } from '#shared/time';
import { useAtServerTime } from '@/lib/access';
import { serverTime } from '@/lib/config';
import { formatDay, formatTime } from '@/lib/format';
import { Tag } from '@/ui/tag';
import { JoinButton } from './join-button';
import classes from './events.module.css';

type EventOf<Kind> = Extract<TimetableEvent, { kind: Kind }>;

const NEAR_DAYS = { [msg('Yesterday')]: -1, [msg('Today')]: 0, [msg('Tomorrow')]: 1 };

function dayName(time: number) {
  const isSameDay = (days: number) =>
    new Date(serverTime() + days * DAY).toDateString() === new Date(time).toDateString();
  const [name] = Object.entries(NEAR_DAYS).find(([, days]) => isSameDay(days)) ?? [];
  return name ? t(name) : formatDay(time);
}

const when = (time: number) => `${dayName(time)}, ${formatTime(time)}`;

interface RowProps {
  icon: Icon;
  title: string;
  detail: string;
  tag?: ReactNode;
  children?: ReactNode;
}

function Row({ icon: Symbol, title, detail, tag, children }: RowProps) {
  return (
    <li className={classes.row}>
      <Symbol size={28} stroke={1.25} aria-hidden />
      <div className={classes.text}>
        <Text fw={600} lh={1.3} className="breakable">
          {title}
        </Text>
        <Text size="sm" c="dimmed" className="breakable">
          {tag} {detail}
        </Text>
      </div>
      {children}
    </li>
  );
}

function RowLink({
  to,
  label,
  title,
  isMain,
}: {
  to: string;
  label: string;
  title: string;
  isMain?: boolean;
}) {
  return (
    <Button
      component={Link}
      to={to}
      px="md"
      variant={isMain ? 'filled' : 'default'}
      aria-label={`${label} ${title}`}
    >
      {label}
    </Button>
  );
}

function phaseOf(live: ClassEvent, now: number) {
  if (live.isCancelled) return 'cancelled';
  if (isJoinable(live, now)) return now >= live.startsAt && now < endOfClass(live) ? 'live' : 'joinable';
  if (now >= joinableUntil(live)) return 'over';
  return live.startsAt - now < DAY ? 'soon' : 'later';
}

function ClassRow({ live, suffix }: { live: ClassEvent; suffix: string }) {
  const phase = useAtServerTime((now) => phaseOf(live, now));
  const { title, recordingPath, hasJoined } = live;
  const hint =
    phase === 'soon' ? ` · ${t('Join from {time}', { time: formatTime(live.startsAt - JOIN_LEAD) })}` : '';
  const tags = {
    cancelled: <Tag tone="red">{t('Cancelled')}</Tag>,
    live: <Tag tone="primary">{t('Live now')}</Tag>,
    over: hasJoined && <Tag>{t('Attended')}</Tag>,
  };
  return (
    <Row
      icon={IconVideo}
      title={title}
      tag={tags[phase as keyof typeof tags]}
      detail={
        t('{from} to {until}', { from: when(live.startsAt), until: formatTime(endOfClass(live)) }) +
        hint +
        suffix
      }
    >
      {phase === 'live' || phase === 'joinable' ? (
        <JoinButton live={live} />
      ) : (
        recordingPath && <RowLink to={recordingPath} label={t('Watch')} title={title} />
      )}
    </Row>
  );
}

function ChapterRow({ chapter: { title, courseName, opensAt, path } }: { chapter: EventOf<'chapter'> }) {
  const isOpen = useAtServerTime((now) => now >= opensAt);
  return (
    <Row
      icon={IconBook2}
      title={title}
      detail={`${t(isOpen ? 'Opened: {time}' : 'Opens: {time}', { time: when(opensAt) })} · ${courseName}`}
    >
      {isOpen && <RowLink to={path} label={t('Study')} title={title} />}
    </Row>
  );
}

function TestRow({ test }: { test: EventOf<'test'> }) {
  const { title, path, opensAt = 0, dueAt, closesAt = Infinity, hasSat } = test;
  const phase = useAtServerTime((now) => {
    if (hasSat) return 'sat';
    if (now >= closesAt) return 'missed';
    if (now < opensAt) return 'upcoming';
    return now < (dueAt ?? Infinity) ? 'open' : 'overdue';
  });
  const tags = {
    sat: <Tag>{t('Taken')}</Tag>,
    missed: <Tag tone="red">{t('Missed')}</Tag>,
    overdue: <Tag tone="red">{t('Overdue')}</Tag>,
  };
  const times = [
    (phase === 'upcoming' || !dueAt) &&
      t(phase === 'upcoming' ? 'Opens: {time}' : 'Opened: {time}', { time: when(opensAt) }),
    dueAt && t('Due: {time}', { time: when(dueAt) }),
  ];
  const canSit = phase === 'open' || phase === 'overdue';
  return (
    <Row
      icon={IconStopwatch}
      title={title}
      tag={tags[phase as keyof typeof tags]}
      detail={times.filter(Boolean).join(' · ')}
    >
      <RowLink to={path} label={canSit ? t('Start') : t('View')} title={title} isMain={canSit} />
    </Row>
  );
}

/** `batchNames` tells classes apart for a student who is in several batches. */
export function EventList({
  events,
  batchNames,
}: {
  events: TimetableEvent[];
  batchNames?: Map<string, string>;
}) {
  return (
    <ul className={classes.list}>
      {events.map((event) => {
        const key = `${event.batchId} ${event.id}`;
        const batchName = batchNames?.get(event.batchId);
        return byKind(event, {
          class: (live) => <ClassRow key={key} live={live} suffix={batchName ? ` · ${batchName}` : ''} />,
          chapter: (chapter) => <ChapterRow key={key} chapter={chapter} />,
          test: (test) => <TestRow key={key} test={test} />,
        });
      })}
    </ul>
  );
}
