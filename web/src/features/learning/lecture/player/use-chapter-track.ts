import { useEffect } from 'react';
import type { OpenedItem } from '#shared/learning/items/api';

/** Gives the video a track of chapters, which the timeline draws as parts. */
export function useChapterTrack(
  video: HTMLVideoElement | null,
  marks: OpenedItem['chapterMarks'],
  duration: number,
) {
  useEffect(() => {
    if (!video || !marks?.length || !duration) return undefined;
    const track = video.addTextTrack('chapters');
    const cues = marks.map(
      ({ seconds, title }, at) => new VTTCue(seconds, marks[at + 1]?.seconds ?? duration, title),
    );
    for (const cue of cues) track.addCue(cue);
    return () => {
      track.mode = 'disabled';
    };
  }, [video, marks, duration]);
}
