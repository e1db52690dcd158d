import { useDebouncedValue } from '@mantine/hooks';
import workerPath from 'hls.js/dist/hls.worker.js?url';
import Hls from 'hls.js/light';
import { useEffect, useRef } from 'react';
import { createLoader } from './media-loader';
import type { VideoKey } from './video-key';
import classes from './player.module.css';

/** A finger that sweeps along the timeline fetches nothing until it rests. */
const REST_MS = 150;

interface Props {
  url: string;
  videoKey?: VideoKey;
  /** Undefined until the student first points at the timeline. */
  seconds?: number;
}

/** The picture at a moment of the timeline. It comes from the smallest rendition, so every video has one. */
export function SeekPreview({ url, videoKey, seconds }: Props) {
  const video = useRef<HTMLVideoElement>(null);
  const player = useRef<Hls>(null);
  const [resting] = useDebouncedValue(seconds, REST_MS);

  useEffect(
    () => () => {
      player.current?.destroy();
      player.current = null;
    },
    [url, videoKey],
  );

  useEffect(() => {
    if (resting === undefined || !video.current || !Hls.isSupported()) return;
    if (player.current) {
      video.current.currentTime = resting;
      return;
    }
    const oneSegment = { maxBufferLength: 0.1, maxMaxBufferLength: 0.1, maxBufferSize: 0 };
    const hls = new Hls({
      ...oneSegment,
      workerPath,
      loader: createLoader(videoKey),
      startLevel: 0,
      startPosition: resting,
    });
    hls.on(Hls.Events.MANIFEST_PARSED, () => (hls.loadLevel = 0));
    hls.loadSource(url);
    hls.attachMedia(video.current);
    player.current = hls;
  }, [url, videoKey, resting]);

  return (
    seconds !== undefined && (
      <video
        ref={video}
        slot="preview"
        className={classes.preview}
        muted
        playsInline
        aria-hidden
        tabIndex={-1}
      />
    )
  );
}
