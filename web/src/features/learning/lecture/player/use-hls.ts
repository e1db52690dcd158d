import workerPath from 'hls.js/dist/hls.worker.js?url';
import Hls, { type ErrorData, type LevelParsed } from 'hls.js/light';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { MINUTE } from '#shared/time';
import { createLoader } from './media-loader';
import { playNatively } from './play-natively';
import { levelWithin, SAVER_HEIGHT } from './playback';
import type { VideoKey } from './video-key';
import { warmCache } from './warm-cache';
import { watchStall } from './watch-stall';

const AUTOMATIC = -1;

/** Students pay for data, and much of what is fetched ahead is never watched. */
const SECONDS_AHEAD = { usual: 60, saving: 20 };

interface Options {
  url: string;
  videoKey?: VideoKey;
  startAt: () => number;
  /** Undefined means adaptive quality. */
  maxHeight: number | undefined;
  savesData: boolean;
  /** A video without a rendition for sound alone plays its smallest. */
  audioOnly: boolean;
  renew: () => Promise<unknown>;
  onFailed: () => void;
}

/** A portrait video's quality is named by its width. */
const heightsOf = (hls: Hls) => hls.levels.map(({ width, height }) => Math.min(width, height));

/** The first frame waits for a whole segment, so play starts at a rendition that takes a twentieth of the link. */
function startingBitrate() {
  const { connection } = navigator as { connection?: { downlink?: number } };
  return ((connection?.downlink || 2) * 1e6) / 20;
}

const isAudio = ({ audioCodec, videoCodec, width }: LevelParsed) => !!audioCodec && !videoCodec && !width;

function levelFor(hls: Hls, { maxHeight, savesData, audioOnly }: Options) {
  if (audioOnly) return 0;
  return maxHeight || savesData ? levelWithin(heightsOf(hls), maxHeight ?? SAVER_HEIGHT) : AUTOMATIC;
}

/** A chosen quality shows at once. Going back to Auto keeps what is already downloaded. */
function switchLevel(hls: Hls, options: Options) {
  const level = levelFor(hls, options);
  hls.config.maxMaxBufferLength = SECONDS_AHEAD[options.savesData ? 'saving' : 'usual'];
  if (level === AUTOMATIC) hls.loadLevel = level;
  else hls.currentLevel = level;
}

/** Drops the renditions that have more lines than the screen when it is held sideways. */
function dropLevelsBeyondScreen(hls: Hls) {
  const screenHeight = Math.min(screen.width, screen.height) * devicePixelRatio;
  const last = levelWithin(heightsOf(hls), screenHeight);
  while (hls.levels.length > last + 1) hls.removeLevel(hls.levels.length - 1);
}

/** Plays a playlist in a video element. Gives the heights that it comes in, and whether it comes as sound alone. */
export function useHls(video: HTMLVideoElement | null, options: Options) {
  const player = useRef<Hls>(null);
  const [heights, setHeights] = useState<number[]>([]);
  const [audioUrl, setAudioUrl] = useState<string>();
  const latest = useEffectEvent(() => options);
  const { url, videoKey, maxHeight, savesData, audioOnly } = options;
  const source = (audioOnly && audioUrl) || url;

  useEffect(() => {
    if (!video) return undefined;
    const startAt = latest().startAt();
    const stall = watchStall(video, () => latest().onFailed());
    if (!Hls.isSupported()) {
      playNatively(video, url, startAt, videoKey).catch(() => latest().onFailed());
      return stall.stop;
    }

    warmCache(workerPath);
    const hls = new Hls({
      workerPath,
      loader: createLoader(videoKey),
      autoStartLoad: false,
      abrEwmaDefaultEstimate: startingBitrate(),
      capLevelToPlayerSize: true,
      // Beyond this the eye gains little, and a phone would fetch 720p for a player five centimetres wide.
      maxDevicePixelRatio: 2,
      maxMaxBufferLength: SECONDS_AHEAD[latest().savesData ? 'saving' : 'usual'],
      xhrSetup: (request) => request.addEventListener('progress', stall.heard),
    });
    let recoveredAt = -Infinity;
    let isLeavingForAudio = false;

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
      switchLevel(hls, latest());
      hls.startLoad();
    }

    // hls.js leaves a rendition without pictures out of its levels, so that one is played as a source of its own.
    hls.on(Hls.Events.MANIFEST_LOADED, (_, { levels }) => {
      if (source !== url) return;
      const audio = levels.find(isAudio)?.url;
      isLeavingForAudio = !!audio && latest().audioOnly;
      setAudioUrl(audio);
    });
    hls.on(Hls.Events.MANIFEST_PARSED, () => {
      dropLevelsBeyondScreen(hls);
      if (source === url) setHeights(heightsOf(hls));
      const level = levelFor(hls, latest());
      if (level !== AUTOMATIC) hls.startLevel = hls.loadLevel = level;
      if (!isLeavingForAudio) hls.startLoad(startAt);
    });
    hls.on(Hls.Events.ERROR, (_, error) => void recover(error));
    hls.loadSource(source);
    hls.attachMedia(video);
    player.current = hls;
    return () => {
      player.current = null;
      hls.destroy();
      stall.stop();
    };
  }, [video, url, source, videoKey]);

  useEffect(() => {
    if (player.current?.levels.length) switchLevel(player.current, latest());
  }, [maxHeight, savesData, audioOnly]);

  return { heights, hasAudioOnly: !!audioUrl };
}
