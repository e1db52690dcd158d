import { Button, Center } from '@mantine/core';
import { IconCalendarTime } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { TIMETABLE_PATH } from '#shared/teaching/classes/rules';
import { t } from '#shared/text/messages';
import { MINUTE } from '#shared/time';
import { useAtServerTime } from '@/lib/access';
import { api } from '@/lib/api';
import { formatDay, formatZonedTime } from '@/lib/format';
import { useMe, usePersonalQuery } from '@/lib/me';
import { Message } from '@/ui/message';
import { Tag } from '@/ui/tag';

/** When the first of these items opens for the student's batch, while all of them are closed. */
export function useOpensAt(...ids: string[]) {
  const enabled = !!useMe().data?.batchIds;
  const { data } = usePersonalQuery(['me', 'openings'], api.classes.getOpenings, {
    enabled,
    staleTime: MINUTE,
  });
  const opensAt = enabled ? Math.min(...ids.map((id) => data?.openings[id] ?? 0)) : 0;
  return useAtServerTime((now) => (opensAt > now ? opensAt : undefined));
}

export function OpensTag({ ids }: { ids: string[] }) {
  const opensAt = useOpensAt(...ids);
  return opensAt && <Tag tone="dark">{t('Opens {date}', { date: formatDay(opensAt) })}</Tag>;
}

/** `text` is the server's refusal, for when it comes before the date is known here. */
export function OpensLater({ opensAt, text }: { opensAt?: number; text?: string }) {
  return (
    <Center bdrs="lg" bg="var(--color-surface)" mih="min(24rem, 56vw)">
      <Message
        icon={IconCalendarTime}
        tone="teal"
        title={t('Not open yet')}
        text={opensAt ? t('This opens for your batch on {date}.', { date: formatZonedTime(opensAt) }) : text}
      >
        <Button component={Link} to={TIMETABLE_PATH} variant="default">
          {t('Your timetable')}
        </Button>
      </Message>
    </Center>
  );
}
