import { Stack, Title } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import { groupBy } from '#shared/group-by';
import { t } from '#shared/text/messages';
import { formatClockTime, formatDate } from '@/lib/format';
import { EmptyState } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';
import { MediaRowSkeletons } from '@/ui/media-row';
import { Page } from '@/ui/page';
import { ShowMore } from '@/ui/show-more';
import { ListedRow } from './listed-row';
import { useHistory } from './queries';

const Empty = () => (
  <EmptyState
    icon={IconHistory}
    title={t('Your history will appear here')}
    text={t('Every lecture that you open is kept on this page.')}
    action={t('Find a lecture')}
  />
);

export default function HistoryPage() {
  const query = useHistory();
  return (
    <Page title={t('History')} width="medium">
      <Stack>
        <Title>{t('History')}</Title>
        <Loaded query={query} what={t('your history')} skeleton={<MediaRowSkeletons />}>
          {(viewings) =>
            viewings.length === 0 ? (
              <Empty />
            ) : (
              [...groupBy(viewings, ({ openedAt }) => formatDate(openedAt))].map(([date, own]) => (
                <section key={date} aria-label={date}>
                  <Title order={2} size="h3" mb={4}>
                    {date}
                  </Title>
                  {own.map((entry) => (
                    <ListedRow
                      key={entry.id}
                      entry={entry}
                      caption={`${entry.item?.courseName}${entry.positionSeconds ? ` · ${t('Left at {time}', { time: formatClockTime(entry.positionSeconds) })}` : ''}`}
                    />
                  ))}
                </section>
              ))
            )
          }
        </Loaded>
        <ShowMore query={query} />
      </Stack>
    </Page>
  );
}
