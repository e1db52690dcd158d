import { lectureEndSeconds, type LectureSpan } from '#shared/learning/items/lecture-span';

/** The props common to the HLS and YouTube players. */
export interface PlaybackProps {
  title: string;
  startAt: number;
  autoplay: boolean;
  /** A new object for each seek request while the video is open. */
  seekTo?: { seconds: number };
  onTime: (seconds: number) => void;
  onPlay: () => void;
  onPause: () => void;
  onEnded: () => void;
  onFailed: () => void;
}

export const PLAYER_FRAME_ID = 'player-frame';

/** The best quality that the data saver fetches by itself. */
export const SAVER_HEIGHT = 360;

/** Someone who left this close to the end has finished, and starts over. */
const END_MARGIN_SECONDS = 3;

/** The time in a `#t=90` link. */
export function linkedTime(hash: string) {
  const seconds = /^#t=(\d+(?:\.\d+)?)s?$/.exec(hash)?.[1];
  return seconds === undefined ? undefined : Number(seconds);
}

/** Precedence: a link's time, then where the student left off, then the lecture's own start. */
export function startingPoint(hash: string, savedSeconds: number, lecture: LectureSpan) {
  const [start, end] = [lecture.startSeconds ?? 0, lectureEndSeconds(lecture)];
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
