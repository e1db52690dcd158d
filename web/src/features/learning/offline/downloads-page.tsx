import { ActionIcon, Alert, Skeleton, Stack, Text, Title } from '@mantine/core';
import {
  IconClockExclamation,
  IconCloudUpload,
  IconDownload,
  IconFileText,
  IconPresentation,
  IconTrash,
} from '@tabler/icons-react';
import { useAtomValue } from 'jotai';
import { Link } from 'react-router-dom';
import { formatBytes } from '#shared/sizes';
import { t } from '#shared/text/messages';
import { isOfflineNow } from '@/lib/connection';
import { useMe } from '@/lib/me';
import { readClock } from '@/lib/offline/clock';
import type { Download } from '@/lib/offline/download-store';
import { pendingAtom } from '@/lib/offline/pending';
import type { SavedItem } from '@/lib/offline/saved';
import { site } from '@/lib/site';
import { EmptyState } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { PaidTag } from '@/ui/paid-tag';
import { DownloadRow } from './download-row';
import { useSavedItems, useRemoveSavedItem } from './queries';
import { useFreeBytes } from './storage';
import { useDownloads } from './use-downloads';
import classes from './offline.module.css';

const Empty = () => (
  <EmptyState
    icon={IconDownload}
    title={t('Nothing is saved on this device')}
    text={t(
      'Press the download button on a lecture, a chapter, notes or slides, to study without a connection.',
    )}
    action={t('Find a course')}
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
      <ActionIcon
        aria-label={t('Remove {name}', { name: item.name })}
        onClick={() => removing.mutate(item.id)}
      >
        <IconTrash size={20} />
      </ActionIcon>
    </div>
  );
}

function Contents({ downloads, items }: { downloads: Download[]; items: SavedItem[] }) {
  const used = [...downloads, ...items].reduce((total, { bytes }) => total + bytes, 0);
  const free = useFreeBytes() ?? Infinity;
  if (downloads.length + items.length === 0) return <Empty />;
  return (
    <>
      <Text>
        {free < Infinity
          ? t('{size} used on this device, with room for about {free} more', {
              size: formatBytes(used),
              free: formatBytes(free),
            })
          : t('{size} used on this device', { size: formatBytes(used) })}
      </Text>
      {[...new Set(downloads.map(({ courseName }) => courseName))].map((course) => (
        <section key={course}>
          <Title order={2} size="h4">
            {course}
          </Title>
          {downloads
            .filter(({ courseName }) => courseName === course)
            .map((download) => (
              <DownloadRow key={download.id} download={download} />
            ))}
        </section>
      ))}
      {items.length > 0 && (
        <section>
          <Title order={2} size="h4">
            {t('Notes and slides')}
          </Title>
          {items.map((item) => (
            <Row key={item.id} item={item} />
          ))}
        </section>
      )}
    </>
  );
}

export default function DownloadsPage() {
  const holdsCourses = !!useMe().data?.courses;
  const waiting = useAtomValue(pendingAtom).changes.length;
  const downloads = useDownloads();
  return (
    <Page title={t('Downloads')} width="medium">
      <Stack>
        <Title>{t('Downloads')}</Title>
        {waiting > 0 && (
          <Alert color="teal" icon={<IconCloudUpload aria-hidden />}>
            {t('{count, plural, one {# change} other {# changes}} will be sent when there is a connection.', {
              count: waiting,
            })}
          </Alert>
        )}
        {downloads && isOfflineNow() && readClock().isSetBack && (
          <Alert color="red" icon={<IconClockExclamation aria-hidden />}>
            {t(
              "This device's clock has gone back. Correct it, or connect once, to open your lectures and paid files.",
            )}
          </Alert>
        )}
        <Loaded query={useSavedItems()} what={t('your downloads')} skeleton={<Skeleton h={120} />}>
          {(items) => (downloads ? <Contents downloads={downloads} items={items} /> : <Skeleton h={120} />)}
        </Loaded>
        <Text size="sm" c="dimmed">
          {t(
            "Pages that you have visited open offline too, and so does today's revision once you have opened it. Connect at least once in 30 days to keep your lectures.",
          )}{' '}
          {holdsCourses || !site.features.fuel
            ? t(
                'Paid downloads last as long as your access to their course, and logging out removes everything.',
              )
            : t('Paid downloads last as long as your {fuel}, and logging out removes everything.', {
                fuel: site.brand.words.fuel,
              })}
        </Text>
        {!matchMedia('(display-mode: standalone)').matches && (
          <Text size="sm" c="dimmed">
            {t("To use {academy} as an app, choose Install or Add to Home Screen in your browser's menu.", {
              academy: site.brand.name,
            })}
          </Text>
        )}
      </Stack>
    </Page>
  );
}
