import { MediaPreviewChapterDisplay, MediaPreviewTimeDisplay, MediaTimeRange } from 'media-chrome/react';
import { useEffect, useState } from 'react';
import { SeekPreview } from './seek-preview';
import type { VideoKey } from './video-key';
import classes from './player.module.css';

export interface PreviewSource {
  url: string;
  videoKey?: VideoKey;
}

/** Shows the time, the chapter and, unless the student is saving data, the picture under the pointer. */
export function Timeline({ preview }: { preview?: PreviewSource }) {
  const [range, setRange] = useState<HTMLElement | null>(null);
  const [seconds, setSeconds] = useState<number>();

  useEffect(() => {
    const follow = (event: Event) =>
      setSeconds((before) => (event as CustomEvent<number | null>).detail ?? before);
    range?.addEventListener('mediapreviewrequest', follow);
    return () => range?.removeEventListener('mediapreviewrequest', follow);
  }, [range]);

  return (
    <MediaTimeRange ref={setRange} className={classes.timeline}>
      {preview && <SeekPreview {...preview} seconds={seconds} />}
      <MediaPreviewChapterDisplay slot="preview" />
      <MediaPreviewTimeDisplay slot="preview" />
    </MediaTimeRange>
  );
}
