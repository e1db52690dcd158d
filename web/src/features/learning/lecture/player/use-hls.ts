import workerPath from 'hls.js/dist/hls.worker.js?url';
import Hls, { type ErrorData } from 'hls.js/light';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { MINUTE } from '#shared/time';
import { levelWithin } from './playback';
import { watchStall } from './watch-stall';

const AUTOMATIC = -1;

interface Options {
  url: string;
  startAt: number;
  /** Undefined means adaptive quality. */
  maxHeight: number | undefined;
  renew: () => Promise<unknown>;
  onFailed: () => void;
}

/** A portrait video's quality is named by its width. */
const heightsOf = (hls: Hls) => hls.levels.map(({ width, height }) => Math.min(width, height));

const levelFor = (hls: Hls, maxHeight?: number) =>
  maxHeight ? levelWithin(heightsOf(hls), maxHeight) : AUTOMATIC;

/** A chosen quality shows at once. Going back to Auto keeps what is already downloaded. */
function switchLevel(hls: Hls, maxHeight?: number) {
  const level = levelFor(hls, maxHeight);
  if (level === AUTOMATIC) hls.loadLevel = level;
  else hls.currentLevel = level;
}

/** Plays a playlist in a video element, and returns the heights that it comes in. */
export function useHls(video: HTMLVideoElement | null, options: Options) {
  const player = useRef<Hls>(null);
  const [heights, setHeights] = useState<number[]>([]);
  const latest = useEffectEvent(() => options);
  const { url, maxHeight } = options;

  useEffect(() => {
    if (!video) return undefined;
    const { startAt } = latest();
    const stall = watchStall(video, () => latest().onFailed());
    if (!Hls.isSupported()) {
      // Older iPhones have no Media Source, but play HLS themselves and choose the quality.
      video.setAttribute('src', `${url}#t=${startAt}`);
      return stall.stop;
    }

    // Students pay for data: no sharper than the screen shows, and at most a minute ahead.
    const hls = new Hls({
      workerPath,
      autoStartLoad: false,
      capLevelToPlayerSize: true,
      maxMaxBufferLength: 60,
      xhrSetup: (request) => request.addEventListener('progress', stall.heard),
    });
    let recoveredAt = -Infinity;

    /** One attempt to recover from an error. A second error soon after is shown to the student. */
    async function recover({ type, response, fatal }: ErrorData) {
      // The cookie lapsed while the device slept. hls.js would only try the other qualities, in vain.
      const isRefused = response?.code === 403;
      if (!fatal && !isRefused) return;
      const isMendable = hls.levels.length > 0 && (isRefused || type === Hls.ErrorTypes.MEDIA_ERROR);
      if (!isMendable || performance.now() - recoveredAt < MINUTE) return fatal && latest().onFailed();
      recoveredAt = performance.now();
      if (!isRefused) return hls.recoverMediaError();

      await latest().renew();
      if (player.current !== hls) return;
      switchLevel(hls, latest().maxHeight);
      hls.startLoad();
    }

    hls.on(Hls.Events.MANIFEST_PARSED, () => {
      setHeights(heightsOf(hls));
      const level = levelFor(hls, latest().maxHeight);
      if (level !== AUTOMATIC) hls.startLevel = hls.loadLevel = level;
      hls.startLoad(startAt);
    });
    hls.on(Hls.Events.ERROR, (_, error) => void recover(error));
    hls.loadSource(url);
    hls.attachMedia(video);
    player.current = hls;
    return () => {
      player.current = null;
      hls.destroy();
      stall.stop();
    };
  }, [video, url]);

  useEffect(() => {
    if (player.current?.levels.length) switchLevel(player.current, maxHeight);
  }, [maxHeight]);

  return heights;
}
