import { endOf, type LectureSpan } from '#shared/learning/items/lecture-span';

/** What the player asks of a video, whichever kind it is. */
export interface PlaybackProps {
  title: string;
  startAt: number;
  autoplay: boolean;
  /** A new object for each request to jump while the video is open. */
  seekTo?: { seconds: number };
  onTime: (seconds: number) => void;
  onPlay: () => void;
  onPause: () => void;
  onEnded: () => void;
  onFailed: () => void;
}

/** Someone who left this close to the end has finished, and starts over. */
const END_MARGIN_SECONDS = 3;

/** The moment in a `#t=90` link. */
export function linkedTime(hash: string) {
  const seconds = /^#t=(\d+(?:\.\d+)?)s?$/.exec(hash)?.[1];
  return seconds === undefined ? undefined : Number(seconds);
}

/** A link's moment wins over where the student left off, and that over the lecture's own start. */
export function startingPoint(hash: string, savedSeconds: number, lecture: LectureSpan) {
  const [start, end] = [lecture.startSeconds ?? 0, endOf(lecture)];
  const linked = linkedTime(hash);
  if (linked !== undefined) return linked < end ? linked : start;
  return savedSeconds > start && savedSeconds < end - END_MARGIN_SECONDS ? savedSeconds : start;
}

/** The index of the best rendition within a height, else of the smallest. The list ascends. */
export const levelWithin = (heights: number[], limit: number) =>
  Math.max(
    0,
    heights.findLastIndex((height) => height <= limit),
  );
