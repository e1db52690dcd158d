import { useState } from 'react';
import { useHls } from '@/features/learning/lecture/player/use-hls';
import { LoadError } from '@/ui/load-error';
import classes from '../doubts.module.css';

interface Props {
  url: string;
  seconds: number;
  renew: () => Promise<unknown>;
}

/** The lecture, paused at the student's second. */
export default function ContextVideo({ url, seconds, renew }: Props) {
  const [video, setVideo] = useState<HTMLVideoElement | null>(null);
  const [hasFailed, setFailed] = useState(false);
  useHls(video, {
    url,
    startAt: () => seconds,
    maxHeight: undefined,
    savesData: true,
    audioOnly: false,
    renew,
    onFailed: () => setFailed(true),
  });
  if (hasFailed)
    return <LoadError what="the lecture" onRetry={() => renew().finally(() => setFailed(false))} />;
  return (
    // oxlint-disable-next-line jsx-a11y/media-has-caption -- The captions stand beneath it, as text.
    <video
      ref={setVideo}
      className={classes.screen}
      aria-label="The lecture"
      controls
      controlsList="nodownload"
      playsInline
    />
  );
}
