/** A lecture may be one part of a longer video. Its positions are on that video's clock, which the player shows. */
export interface LectureSpan {
  startSeconds?: number;
  durationSeconds?: number;
}

export const endOf = ({ startSeconds = 0, durationSeconds = Infinity }: LectureSpan) =>
  startSeconds + durationSeconds;
