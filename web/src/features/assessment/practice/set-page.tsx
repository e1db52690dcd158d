import { Skeleton } from '@mantine/core';
import { IconLock, IconTargetArrow } from '@tabler/icons-react';
import { useParams } from 'react-router-dom';
import { PRACTICE_PATH } from '#shared/assessment/practice/paths';
import { SET_KEPT_DAYS } from '#shared/assessment/practice/rules';
import { t } from '#shared/text/messages';
import { hasCode, isUnknownId } from '@/lib/api-error';
import { site } from '@/lib/site';
import { EmptyState } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { Page } from '@/ui/page';
import { GetFuelButton } from './get-fuel-button';
import { useSet } from './queries';
import { SetSummary } from './set-summary';
import { TimedSet } from './timed-set';
import { UntimedSet } from './untimed-set';

function SetContent({ id }: { id: string }) {
  const query = useSet(id);
  if (hasCode(query.error, 'fuel_required')) {
    return (
      <Message
        icon={IconLock}
        level={1}
        tone="primary"
        title={t('This subject needs {fuel}', { fuel: site.brand.words.fuel })}
        text={t('Your answers so far are kept.')}
      >
        <GetFuelButton />
      </Message>
    );
  }
  if (isUnknownId(query.error)) {
    const text = t('A set is kept for {days} days, while its subject is open.', { days: SET_KEPT_DAYS });
    return (
      <EmptyState
        icon={IconTargetArrow}
        title={t('That set is not here')}
        text={text}
        action={t('Start a new set')}
        to={PRACTICE_PATH}
      />
    );
  }
  return (
    <Loaded query={query} what={t('your set')} skeleton={<Skeleton h={420} radius="lg" />}>
      {(set) => {
        const [first, ...others] = set.questions;
        if (set.finishedAt || !first) return <SetSummary set={set} />;
        const running = { ...set, questions: [first, ...others] as [typeof first, ...typeof others] };
        return set.deadline ? (
          <TimedSet set={running} deadline={set.deadline} />
        ) : (
          <UntimedSet set={running} />
        );
      }}
    </Loaded>
  );
}

export default function SetPage() {
  const { id = '' } = useParams();
  return (
    <Page title={t('Practice')} width="medium">
      <SetContent key={id} id={id} />
    </Page>
  );
}
