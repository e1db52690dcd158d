import { ActionIcon, Progress, Text } from '@mantine/core';
import {
  IconHeadphones,
  IconPlayerPause,
  IconPlayerPlay,
  IconDownload,
  IconTrash,
} from '@tabler/icons-react';
import { useAtomValue } from 'jotai';
import { Link } from 'react-router-dom';
import { formatBytes } from '#shared/sizes';
import { t } from '#shared/text/messages';
import { isOfflineAtom } from '@/lib/connection';
import { formatDate } from '@/lib/format';
import { notifyFailure } from '@/lib/notify';
import { AUDIO_ONLY, type Download, removeDownload, setDownloadState } from '@/lib/offline/download-store';
import classes from './offline.module.css';

export function qualityName(quality: number) {
  if (quality === AUDIO_ONLY) return t('Audio only');
  return quality ? `${quality}p` : t('Video');
}

/** The expected size is an estimate, so only a complete download shows as whole. */
export const percentOf = ({ bytes, expectedBytes }: Download) =>
  Math.min(99, Math.floor((100 * bytes) / (expectedBytes || Infinity)));

function describeState({ state, bytes, expectedBytes, keepUntil }: Download, isOffline: boolean) {
  if (state === 'complete')
    return `${formatBytes(bytes)} · ${t('Offline until {date}', { date: formatDate(keepUntil) })}`;
  const progress = t('{size} of about {total}', {
    size: formatBytes(bytes),
    total: formatBytes(Math.max(bytes, expectedBytes)),
  });
  if (state === 'paused') return `${t('Paused')} · ${progress}`;
  if (bytes === 0 && !isOffline) return t('Queued · about {size}', { size: formatBytes(expectedBytes) });
  return isOffline ? `${t('Waiting for a connection')} · ${progress}` : progress;
}

export function DownloadRow({ download, onOpen }: { download: Download; onOpen?: () => void }) {
  const { name, path, quality, state, problem, isReplaced } = download;
  const isOffline = useAtomValue(isOfflineAtom);
  const isPaused = state === 'paused';
  const Symbol = quality === AUDIO_ONLY ? IconHeadphones : IconPlayerPlay;
  return (
    <div className={classes.row}>
      <Symbol aria-hidden />
      <Link to={path} onClick={onOpen}>
        <Text fw={600}>{name}</Text>
        <Text size="sm" c="dimmed">
          {qualityName(quality)} · {describeState(download, isOffline)}
        </Text>
        {problem && <Text size="sm">{t(problem)}</Text>}
        {isReplaced && state === 'complete' && (
          <Text size="sm">{t('This lecture has a newer video. Open it to download that.')}</Text>
        )}
        {state !== 'complete' && (
          <Progress
            mt={6}
            color="teal"
            value={percentOf(download)}
            aria-label={t('Downloading {name}', { name })}
          />
        )}
      </Link>
      {state !== 'complete' && (
        <ActionIcon
          aria-label={t(isPaused ? 'Resume {name}' : 'Pause {name}', { name })}
          onClick={() => void setDownloadState(download, isPaused ? 'queued' : 'paused').catch(notifyFailure)}
        >
          {isPaused ? <IconDownload size={20} /> : <IconPlayerPause size={20} />}
        </ActionIcon>
      )}
      <ActionIcon
        aria-label={t('Remove {name}', { name })}
        onClick={() => void removeDownload(download).catch(notifyFailure)}
      >
        <IconTrash size={20} />
      </ActionIcon>
    </div>
  );
}
