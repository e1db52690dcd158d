import { Button, Text } from '@mantine/core';
import { useSetAtom, useStore } from 'jotai';
import { lazy, Suspense, useEffect, useMemo, useState } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import type { OutlineItem } from '#shared/content/catalog/api';
import type { OpenedItem } from '#shared/learning/items/api';
import { t } from '#shared/text/messages';
import { seekRequestAtom, playheadAtom } from '@/features/learning/items/playhead';
import { useWatermark } from '@/features/learning/items/use-watermark';
import { hasCode, messageOf } from '@/lib/api-error';
import { withTimeout } from '@/lib/timeout';
import { PageLoader } from '@/ui/page-loader';
import { POSTER_WIDTHS, posterSrcSet } from '@/ui/poster-sizes';
import { EndScreen } from './end-screen';
import { linkedTime, type PlaybackProps, PLAYER_FRAME_ID } from './playback';
import { markFollowed, resumePoint, hashIfNotFollowed } from './resume';
import { useSavedPosition } from './use-saved-position';
import { useVideoKey } from './video-key';
import classes from './player.module.css';

const HlsVideo = lazy(() => withTimeout(import('./hls-video')));
const YoutubeVideo = lazy(() => withTimeout(import('./youtube-video')));

interface Props {
  lecture: OutlineItem;
  courseName: string;
  opened: OpenedItem;
  next?: OutlineItem;
  renew: () => Promise<unknown>;
  onEnded: () => void;
}

function Failure({ cause, onRetry }: { cause: unknown; onRetry: () => void }) {
  return (
    <div className={classes.cover} role="alert">
      <Text fw={700}>{t('The video could not be played')}</Text>
      <Text size="sm">
        {hasCode(cause, 'too_many_requests')
          ? messageOf(cause)
          : t('Check your connection. Your place is kept.')}
      </Text>
      <Button onClick={onRetry}>{t('Retry')}</Button>
    </div>
  );
}

/** The lecture's poster, shown while the player loads. */
export function PlayerPoster({ lecture: { poster } }: Pick<Props, 'lecture'>) {
  return (
    <div className={classes.player} data-same-for-all>
      {poster && (
        <img
          className={classes.frame}
          src={poster}
          srcSet={posterSrcSet(poster)}
          sizes={POSTER_WIDTHS.player}
          alt=""
          fetchPriority="high"
        />
      )}
      <div className={classes.frame}>
        <PageLoader height="100%" />
      </div>
    </div>
  );
}

export function Player({ lecture, courseName, opened, next, renew, onEnded }: Props) {
  const { hash } = useLocation();
  const { startSeconds = 0 } = opened;
  const [startAt, setStartAt] = useState(() => resumePoint(lecture, hash, opened));
  const position = useSavedPosition(lecture.id, startAt);
  // A link to a comment scrolls the video off screen, where it would play to its end and count as watched.
  const autoplay = !useSearchParams()[0].has('comment');
  const [phase, setPhase] = useState<'open' | 'ended' | 'failed'>('open');
  const [seek, setSeek] = useState<{ hash: string; to?: { seconds: number } }>({ hash });
  const setPlayhead = useSetAtom(playheadAtom);
  const store = useStore();
  const watermark = useWatermark(lecture);
  const navigate = useNavigate();
  const nextPath = next?.path;
  const playNext = useMemo(
    () => (nextPath ? () => void navigate(nextPath) : undefined),
    [nextPath, navigate],
  );
  const key = useVideoKey(opened.url);

  useEffect(() => {
    store.set(playheadAtom, position.current());
    const stopFollowing = store.sub(seekRequestAtom, () =>
      setSeek((before) => ({ ...before, to: store.get(seekRequestAtom) })),
    );
    return () => {
      stopFollowing();
      store.set(playheadAtom, undefined);
    };
  }, [store, position]);

  if (hash !== seek.hash) {
    const seconds = linkedTime(hashIfNotFollowed(hash));
    setSeek({ hash, to: seconds === undefined ? seek.to : { seconds } });
  }

  const playback: PlaybackProps = {
    title: lecture.name,
    startAt,
    autoplay,
    seekTo: seek.to,
    onTime(seconds) {
      if (position.note(seconds)) markFollowed(lecture.path, hash);
      setPlayhead(seconds);
    },
    onPlay: () => setPhase('open'),
    onPause: position.save,
    onEnded() {
      position.note(0);
      position.save();
      setPhase('ended');
      onEnded();
    },
    onFailed() {
      setStartAt(position.current());
      setSeek({ hash });
      setPhase('failed');
    },
  };

  if (key.error && phase !== 'failed') playback.onFailed();

  function retry() {
    key.askAgain();
    setPhase('open');
  }

  return (
    <div id={PLAYER_FRAME_ID} className={classes.player}>
      <Suspense fallback={<PlayerPoster lecture={lecture} />}>
        {phase !== 'failed' && opened.youtubeId && (
          <YoutubeVideo {...playback} youtubeId={opened.youtubeId} endAt={opened.endSeconds} />
        )}
        {phase !== 'failed' && opened.url && (
          <HlsVideo
            {...playback}
            url={opened.url}
            videoKey={key.videoKey}
            captions={opened.captions}
            chapterMarks={opened.chapterMarks}
            courseName={courseName}
            playNext={playNext}
            watermark={watermark}
            poster={lecture.poster}
            renew={renew}
          />
        )}
      </Suspense>
      {phase === 'ended' && (
        <EndScreen
          next={next}
          playNext={playNext}
          onReplay={() => setSeek({ hash, to: { seconds: startSeconds } })}
        />
      )}
      {phase === 'failed' && <Failure cause={key.error} onRetry={() => void renew().finally(retry)} />}
    </div>
  );
}
