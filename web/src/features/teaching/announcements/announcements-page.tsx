import { Button, Group, Paper, Skeleton, Stack, Text, Title } from '@mantine/core';
import { IconSpeakerphone } from '@tabler/icons-react';
import { Link, useParams } from 'react-router-dom';
import type { ReceivedAnnouncement } from '#shared/teaching/announcements/api';
import { ANNOUNCEMENTS_PATH } from '#shared/teaching/announcements/rules';
import { t } from '#shared/text/messages';
import { api } from '@/lib/api';
import { isUnknownId } from '@/lib/api-error';
import { formatDateTime } from '@/lib/format';
import { usePersonalQuery } from '@/lib/me';
import { usePagedQuery } from '@/lib/paged';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { Page } from '@/ui/page';
import { ShowMore } from '@/ui/show-more';
import { AnnouncementText } from './announcement-text';

const SKELETON = <Skeleton h={160} radius="lg" />;

function Card({ title, text, sentAt }: ReceivedAnnouncement) {
  return (
    <Paper component="article" withBorder radius="lg" p="md">
      <Title order={2} size="h3" className="breakable">
        {title}
      </Title>
      <Text size="sm" c="dimmed" mb="sm">
        {formatDateTime(sentAt)}
      </Text>
      <AnnouncementText text={text} />
    </Paper>
  );
}

function One({ id }: { id: string }) {
  const query = usePersonalQuery(['announcement', id], () => api.announcements.getAnnouncement({ id }));

  return (
    <>
      {isUnknownId(query.error) ? (
        <Message
          icon={IconSpeakerphone}
          title={t('Not found')}
          text={t('This account was not sent that announcement.')}
        />
      ) : (
        <Loaded query={query} what={t('the announcement')} skeleton={SKELETON}>
          {(announcement) => <Card {...announcement} />}
        </Loaded>
      )}
      <Group>
        <Button component={Link} to={ANNOUNCEMENTS_PATH} variant="default">
          {t('All announcements')}
        </Button>
      </Group>
    </>
  );
}

function All() {
  const query = usePagedQuery(['announcements'], (cursor) => api.announcements.listAnnouncements({ cursor }));
  return (
    <>
      <Loaded query={query} what={t('your announcements')} skeleton={SKELETON}>
        {(announcements) =>
          announcements.length === 0 ? (
            <Message
              icon={IconSpeakerphone}
              tone="teal"
              title={t('No announcements yet')}
              text={t('What your teachers announce is kept here.')}
            />
          ) : (
            announcements.map((each) => <Card key={each.id} {...each} />)
          )
        }
      </Loaded>
      <ShowMore query={query} />
    </>
  );
}

export default function AnnouncementsPage() {
  const { id } = useParams();
  return (
    <Page title={t('Announcements')} width="medium">
      <Stack>
        <Title>{id ? t('Announcement') : t('Announcements')}</Title>
        {id ? <One id={id} /> : <All />}
      </Stack>
    </Page>
  );
}
