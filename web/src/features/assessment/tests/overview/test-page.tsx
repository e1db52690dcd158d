import { Button, Group, Skeleton, Stack, Text, Title } from '@mantine/core';
import { IconEye } from '@tabler/icons-react';
import { Link, useLocation } from 'react-router-dom';
import type { TestOverview } from '#shared/assessment/tests/api';
import type { OutlineItem } from '#shared/content/catalog/api';
import { t } from '#shared/text/messages';
import { useServerClock } from '@/features/assessment/grading/clock';
import { useTest } from '@/features/assessment/grading/queries';
import { usePreviewing } from '@/features/content/catalog/previewing';
import { bankPath } from '@/features/content/catalog/studio-paths';
import { BookmarkButton } from '@/features/learning/items/bookmarks';
import { BreadcrumbTrail } from '@/features/learning/items/breadcrumb-trail';
import { ItemGate, type ItemInCourse } from '@/features/learning/items/course-gate';
import { OpensLater, useOpensAt } from '@/features/learning/items/opens-later';
import { Paywall } from '@/features/learning/items/paywall';
import { useTestId } from '@/features/learning/items/route-ids';
import { ShareButton } from '@/features/learning/items/share-button';
import { useMayOpen } from '@/lib/access';
import { hasCode } from '@/lib/api-error';
import { formatZonedTime } from '@/lib/format';
import { useMe, useUserId } from '@/lib/me';
import { Facts } from '@/ui/facts';
import { academySchema } from '@/ui/head';
import { Loaded } from '@/ui/loaded';
import { LocalText } from '@/ui/local-text';
import { Message } from '@/ui/message';
import { NotFound } from '@/ui/not-found';
import { Page } from '@/ui/page';
import { FiguresTable } from '../figures-table';
import { Panel } from '../panel';
import { currentPhase } from '../phase';
import { clockLeadOf, useEntry } from '../queries';
import { Toppers } from '../toppers';
import { EntryCard } from './entry-card';
import { Instructions } from './instructions';
import { INSTRUCTIONS_SEARCH, nextMode, openSitting, type Visit } from './visit';
import classes from '../tests.module.css';

const PageSkeleton = () => (
  <Page title={t('Loading')}>
    <div className={classes.layout}>
      <Skeleton className={classes.intro} h={100} />
      <Skeleton className={classes.card} h={200} />
      <Skeleton className={classes.details} h={280} />
    </div>
  </Page>
);

const show = (time: number) => <LocalText>{formatZonedTime(time)}</LocalText>;

function Times({ opensAt, closesAt, resultsAt }: TestOverview) {
  const title = t('Times');
  return (
    <Panel title={title}>
      <Facts
        label={title}
        rows={[
          [t('Opens'), opensAt ? show(opensAt) : undefined],
          [t('Closes'), closesAt ? show(closesAt) : t('It stays open')],
          [t('Results'), resultsAt ? show(resultsAt) : t('As soon as you submit')],
        ]}
      />
    </Panel>
  );
}

function Sections({ sections }: TestOverview) {
  const isTimed = sections.some(({ minutes }) => minutes);
  return (
    <Panel title={t('The paper')}>
      <FiguresTable
        label={t('Sections')}
        columns={[t('Section'), t('Questions'), t('Marks'), ...(isTimed ? [t('Minutes')] : [])]}
        rows={sections.map(({ name, questionCount, answerAny, maxMarks, minutes }) => [
          name,
          answerAny ? t('Any {count} of {total}', { count: answerAny, total: questionCount }) : questionCount,
          maxMarks,
          ...(isTimed ? [minutes] : []),
        ])}
      />
    </Panel>
  );
}

function Overview({ test, item, poster }: { test: TestOverview; item: OutlineItem; poster?: string }) {
  const userId = useUserId();
  const me = useMe();
  const entry = useEntry(test.id);
  const clockLead = clockLeadOf(entry.data);
  const phase = useServerClock(clockLead, (now) => currentPhase(test, now));
  const isLocked = !useMayOpen({ ...item, paid: test.paid }) && (!userId || !!me.data);
  const visit: Visit = { test, phase, entry: entry.data, clockLead, isLocked };
  const canStart = !!nextMode(visit) && !openSitting(visit);
  const size = [
    t('{count, plural, one {# question} other {# questions}}', { count: test.questionCount }),
    t('{count, plural, one {# mark} other {# marks}}', { count: test.maxMarks }),
    t('{count, plural, one {# minute} other {# minutes}}', { count: test.minutes }),
  ].join(' · ');
  const opensAt = useOpensAt(test.id);
  // Until its own opening, the test's page already counts down.
  const isLater = !!opensAt && opensAt > (test.opensAt ?? 0) && canStart;

  const wantsInstructions = useLocation().search === INSTRUCTIONS_SEARCH;
  if (wantsInstructions && entry.data && canStart && !isLocked && !isLater)
    return <Instructions {...visit} />;
  return (
    <Page
      title={test.name}
      description={t('A test in {course}: {size}', { course: test.course.name, size })}
      canonical={test.path}
      image={poster}
      schema={{
        '@type': 'Quiz',
        timeRequired: `PT${test.minutes}M`,
        isAccessibleForFree: !test.paid,
        provider: academySchema(),
      }}
    >
      <div className={classes.layout}>
        <Stack gap="xs" className={classes.intro}>
          <BreadcrumbTrail steps={[test.course, { name: t('Test') }]} />
          <Group justify="space-between" align="start" wrap="nowrap" gap="xs">
            <Title flex={1} miw={0}>
              {test.name}
            </Title>
            <BookmarkButton item={item} />
            <ShareButton path={test.path} title={test.name} />
          </Group>
          <Text c="dimmed">{size}</Text>
        </Stack>
        <Stack className={classes.card}>
          {userId ? (
            <Loaded query={entry} what={t('your entry')} skeleton={<Skeleton h={160} radius="lg" />}>
              {() => (isLater ? <OpensLater opensAt={opensAt} /> : <EntryCard {...visit} />)}
            </Loaded>
          ) : (
            <EntryCard {...visit} />
          )}
          {isLocked && canStart && <Paywall item={item} />}
        </Stack>
        <Stack className={classes.details}>
          <Times {...test} />
          <Sections {...test} />
          <Toppers {...test} />
        </Stack>
      </div>
    </Page>
  );
}

function Published({ item, course }: ItemInCourse) {
  const query = useTest(item.id);
  if (hasCode(query.error, 'not_found')) return <NotFound />;
  return (
    <Loaded query={query} what={t('the test')} skeleton={<PageSkeleton />}>
      {(test) => <Overview test={test} item={item} poster={course.poster} />}
    </Loaded>
  );
}

function Draft({ item }: { item: OutlineItem }) {
  return (
    <Page title={item.name}>
      <Message
        icon={IconEye}
        tone="teal"
        level={1}
        title={item.name}
        text={t("A test's draft is previewed from the studio.")}
      >
        <Button component={Link} to={bankPath(item.id)}>
          {t('Open it in the studio')}
        </Button>
      </Message>
    </Page>
  );
}

export default function TestPage() {
  const id = useTestId();
  const Body = usePreviewing(id ?? '') ? Draft : Published;
  return (
    <ItemGate id={id} skeleton={<PageSkeleton />}>
      {(place) => <Body key={place.item.id} {...place} />}
    </ItemGate>
  );
}
