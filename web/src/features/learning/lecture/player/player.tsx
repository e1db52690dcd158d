import { Button, Text } from '@mantine/core';
import { useSetAtom, useStore } from 'jotai';
import { lazy, Suspense, useEffect, useState } from 'react';
import { Link, useLocation, useSearchParams } from 'react-router-dom';
import type { OutlineItem } from '#shared/content/catalog/api';
import type { OpenedItem } from '#shared/learning/items/api';
import { seekRequestAtom, playheadAtom } from '@/features/learning/items/playhead';
import { withTimeout } from '@/lib/timeout';
import { PageLoader } from '@/ui/page-loader';
import { POSTER_WIDTHS, posterSrcSet } from '@/ui/poster-sizes';
import { linkedTime, type PlaybackProps } from './playback';
import { markFollowed, resumePoint, hashIfNotFollowed } from './resume';
import { useSavedPosition } from './use-saved-position';
import classes from './player.module.css';

const HlsVideo = lazy(() => withTimeout(import('./hls-video')));
const YoutubeVideo = lazy(() => withTimeout(import('./youtube-video')));

interface Props {
  lecture: OutlineItem;
  opened: OpenedItem;
  next?: OutlineItem;
  renew: () => Promise<unknown>;
  onEnded: () => void;
}

function EndScreen({ next, onReplay }: { next?: OutlineItem; onReplay: () => void }) {
  return (
    <div className={classes.cover}>
      <Text size="sm">{next ? 'Up next' : 'That was the last lecture'}</Text>
      <Text fw={700} size="lg" lineClamp={2}>
        {next?.name}
      </Text>
      <div>
        <Button variant="white" color="dark" onClick={onReplay}>
          Replay
        </Button>
        {next && (
          <Button component={Link} to={next.path} ml="xs">
            Play next
          </Button>
        )}
      </div>
    </div>
  );
}

function Failure({ onRetry }: { onRetry: () => void }) {
  return (
    <div className={classes.cover} role="alert">
      <Text fw={700}>The video could not be played</Text>
      <Text size="sm">Check your connection. Your place is kept.</Text>
      <Button onClick={onRetry}>Retry</Button>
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

export function Player({ lecture, opened, next, renew, onEnded }: Props) {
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

  return (
    <div className={classes.player}>
      <Suspense fallback={<PlayerPoster lecture={lecture} />}>
        {phase !== 'failed' && opened.youtubeId && (
          <YoutubeVideo {...playback} youtubeId={opened.youtubeId} endAt={opened.endSeconds} />
        )}
        {phase !== 'failed' && opened.url && (
          <HlsVideo
            {...playback}
            url={opened.url}
            captions={opened.captions}
            poster={lecture.poster}
            renew={renew}
          />
        )}
      </Suspense>
      {phase === 'ended' && (
        <EndScreen next={next} onReplay={() => setSeek({ hash, to: { seconds: startSeconds } })} />
      )}
      {phase === 'failed' && <Failure onRetry={() => void renew().finally(() => setPhase('open'))} />}
    </div>
  );
}
