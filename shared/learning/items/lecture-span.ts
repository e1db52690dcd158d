/**
 * A lecture may be one part of a longer video. Positions are times in that video, as the player shows them.
 */
export interface LectureSpan {
  startSeconds?: number;
  durationSeconds?: number;
}

export const lectureEndSeconds = ({ startSeconds = 0, durationSeconds = Infinity }: LectureSpan) =>
  startSeconds + durationSeconds;
