import { Anchor } from '@mantine/core';
import { useEffect, useState } from 'react';
import { Link } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { offlineReason } from '@/lib/connection';
import { useMe } from '@/lib/me';
import { readSubscriber, type Subscriber } from '@/lib/push-device';
import { useOfflineSync } from './use-sync';
import { startWorker } from './worker';
import classes from './offline.module.css';

async function resumePushIfSubscribed(me: Subscriber) {
  if (readSubscriber()) await (await import('@/lib/push')).resumePush(me);
}

/** Shows no notices while `quiet`. A new release is offered, never forced, and loads on the next visit. */
export default function OfflineSupport({ quiet }: { quiet: boolean }) {
  const online = useOfflineSync();
  const [isOutdated, setOutdated] = useState(false);
  useEffect(() => startWorker(() => setOutdated(true)), []);
  const { id, loggedInAt } = useMe().data ?? {};
  useEffect(() => {
    if (id && loggedInAt && online) resumePushIfSubscribed({ id, loggedInAt }).catch(() => undefined);
  }, [id, loggedInAt, online]);

  if (quiet || (online && !isOutdated)) return null;
  return (
    <output className={classes.bar}>
      {online
        ? t('A new version is ready.')
        : `${offlineReason()} ${t('Your work is sent when the link is back.')}`}
      {online ? (
        <Anchor component="button" onClick={() => location.reload()}>
          {t('Reload')}
        </Anchor>
      ) : (
        <Anchor component={Link} to="/downloads">
          {t('Downloads')}
        </Anchor>
      )}
    </output>
  );
}
