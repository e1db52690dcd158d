import { ActionIcon, Alert, Skeleton, Stack, Text, Title } from '@mantine/core';
import {
  IconCloudUpload,
  IconDownload,
  IconFileText,
  IconPresentation,
  IconTrash,
} from '@tabler/icons-react';
import { useAtomValue } from 'jotai';
import { Link } from 'react-router-dom';
import { pluralize } from '#shared/pluralize';
import { formatBytes } from '#shared/sizes';
import { useMe } from '@/lib/me';
import { pendingAtom } from '@/lib/offline/pending';
import type { SavedItem } from '@/lib/offline/saved';
import { site } from '@/lib/site';
import { EmptyState } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { PaidTag } from '@/ui/paid-tag';
import { useSavedItems, useRemoveSavedItem } from './queries';
import classes from './offline.module.css';

const EMPTY = (
  <EmptyState
    icon={IconDownload}
    title="Nothing is saved on this device"
    text="Open a chapter's notes or slides and press the download button, to read them without a connection."
    action="Find a course"
  />
);

function Row({ item }: { item: SavedItem }) {
  const removing = useRemoveSavedItem(item.name);
  const Symbol = item.kind === 'slides' ? IconPresentation : IconFileText;
  return (
    <div className={classes.row}>
      <Symbol aria-hidden />
      <Link to={item.path}>
        <Text fw={600}>{item.name}</Text>
        <Text size="sm" c="dimmed">
          {item.courseName} · {formatBytes(item.bytes)}
        </Text>
      </Link>
      <PaidTag item={item} />
      <ActionIcon aria-label={`Remove ${item.name}`} onClick={() => removing.mutate(item.id)}>
        <IconTrash size={20} />
      </ActionIcon>
    </div>
  );
}

export default function DownloadsPage() {
  const holdsCourses = !!useMe().data?.courses;
  const waiting = useAtomValue(pendingAtom).changes.length;
  return (
    <Page title="Downloads" width="medium">
      <Stack>
        <Title>Downloads</Title>
        {waiting > 0 && (
          <Alert color="teal" icon={<IconCloudUpload aria-hidden />}>
            {pluralize(waiting, 'change')} will be sent when there is a connection.
          </Alert>
        )}
        <Loaded query={useSavedItems()} what="your downloads" skeleton={<Skeleton h={120} />}>
          {(items) =>
            items.length === 0 ? (
              EMPTY
            ) : (
              <div>
                {items.map((item) => (
                  <Row key={item.id} item={item} />
                ))}
              </div>
            )
          }
        </Loaded>
        <Text size="sm" c="dimmed">
          Pages that you have visited open offline too, and so does today&apos;s revision once you have opened
          it. Videos need a connection. Paid downloads last as long as{' '}
          {holdsCourses || !site.features.fuel
            ? 'your access to their course'
            : `your ${site.brand.words.fuel}`}
          , and logging out removes everything.
        </Text>
        {!matchMedia('(display-mode: standalone)').matches && (
          <Text size="sm" c="dimmed">
            To use {site.brand.name} as an app, choose Install or Add to Home Screen in your browser&apos;s
            menu.
          </Text>
        )}
      </Stack>
    </Page>
  );
}
