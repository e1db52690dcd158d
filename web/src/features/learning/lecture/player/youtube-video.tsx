import { useAtomValue } from 'jotai';
import { useEffect, useEffectEvent, useRef } from 'react';
import { activeLanguage } from '#shared/text/messages';
import { SECOND } from '#shared/time';
import { onPauseRequest } from '@/features/learning/items/playhead';
import { loadScript } from '@/lib/load-script';
import { captionsAtom, rateOf, speedAtom } from '@/lib/preferences';
import { startIdleTimer, TOTAL_TIMEOUT } from '@/lib/timeout';
import type { PlaybackProps } from './playback';
import classes from './player.module.css';

const STATES = { ended: 0, playing: 1, paused: 2 };

/** YouTube's script is only a loader, which calls back through `ready` once the real API has loaded. */
async function loadYoutube() {
  await loadScript('https://www.youtube.com/iframe_api');
  await new Promise<void>((resolve) =>
    (YT as unknown as { ready: (then: () => void) => void }).ready(resolve),
  );
}

interface Props extends PlaybackProps {
  youtubeId: string;
  /** For a part of a longer video. YouTube's own `end` setting is dropped at the first seek. */
  endAt?: number;
}

function seek(player: YT.Player, seconds: number) {
  player.seekTo(seconds, true);
  player.playVideo();
}

/** YouTube's own controls are kept: its terms ask for that, and only it can choose the quality and captions. */
export default function YoutubeVideo(props: Props) {
  const { youtubeId, seekTo } = props;
  const frame = useRef<HTMLDivElement>(null);
  const ready = useRef<YT.Player>(null);
  const rate = rateOf(useAtomValue(speedAtom));
  const wantsCaptions = useAtomValue(captionsAtom);
  const latest = useEffectEvent(() => ({ ...props, rate, wantsCaptions }));

  useEffect(() => onPauseRequest(() => ready.current?.pauseVideo()), []);

  useEffect(() => {
    let player: YT.Player | undefined;
    let ticker: number | undefined;
    let closed = false;
    const loading = startIdleTimer(() => latest().onFailed(), TOTAL_TIMEOUT);

    function tick(target: YT.Player) {
      const { endAt = Infinity, onTime, onEnded } = latest();
      if (target.getCurrentTime() < endAt) return onTime(target.getCurrentTime());
      clearInterval(ticker);
      target.pauseVideo();
      return onEnded();
    }

    function follow({ data, target }: YT.OnStateChangeEvent) {
      const state: number = data;
      const { endAt = Infinity, onTime, onPlay, onPause, onEnded } = latest();
      clearInterval(ticker);
      if (state === STATES.playing) {
        onPlay();
        ticker = setInterval(() => tick(target), SECOND);
      } else if (state === STATES.paused && target.getCurrentTime() < endAt) {
        onTime(target.getCurrentTime());
        onPause();
      } else if (state === STATES.ended) onEnded();
    }

    function embed() {
      if (closed || !frame.current) return;
      const { startAt, autoplay, wantsCaptions: captions } = latest();
      // YouTube replaces the element that it is given, so it gets one that React does not own.
      player = new YT.Player(frame.current.appendChild(document.createElement('div')), {
        host: 'https://www.youtube-nocookie.com',
        videoId: youtubeId,
        playerVars: {
          autoplay: autoplay ? 1 : 0,
          playsinline: 1,
          hl: activeLanguage(),
          rel: 0,
          start: Math.floor(startAt),
          ...(captions && { cc_load_policy: 1 }),
        },
        events: {
          onReady({ target }) {
            loading.stop();
            ready.current = target;
            target.setPlaybackRate(latest().rate);
            const early = latest().seekTo;
            if (early) seek(target, early.seconds);
          },
          onStateChange: follow,
        },
      });
      player.getIframe().title = latest().title;
    }

    loadYoutube().then(embed, () => closed || latest().onFailed());
    return () => {
      closed = true;
      loading.stop();
      ready.current = null;
      clearInterval(ticker);
      player?.destroy();
    };
  }, [youtubeId]);

  useEffect(() => ready.current?.setPlaybackRate(rate), [rate]);
  useEffect(() => {
    if (seekTo && ready.current) seek(ready.current, seekTo.seconds);
  }, [seekTo]);

  return <div ref={frame} className={classes.frame} />;
}
