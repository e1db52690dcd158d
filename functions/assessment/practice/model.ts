import type { Outcome } from '#shared/assessment/grading/marking';
import type { StoredAnswer } from '#shared/assessment/questions/kinds/rules';
import { readLayout } from '../questions';

export interface Response {
  answer: StoredAnswer;
  /** Milliseconds on screen, as the student's device reports. */
  spent?: number;
  /** When it was last changed. Only in a timed set. */
  at?: number;
  /** Set in the transaction that records the key as seen. No key is sent without it. */
  outcome?: Outcome;
}

/** Each answer is billed for the whole item, so a set holds no question text. */
export interface SetRecord {
  id: string;
  subject: string;
  /** Each question as its id, its version and the code of its layout, with spaces between. */
  draw: string[];
  /** Keyed by the question's index in `draw`. */
  responses: Record<string, Response>;
  /** The student's record when it was drawn, from which their ability is judged. */
  before: { right: number; wrong: number };
  startedAt: number;
  deadline?: number;
  finishedAt?: number;
  revision: number;
}

export const slotsOf = ({ draw, responses }: SetRecord) =>
  draw.map((entry, place) => {
    const [id = '', version, layout = ''] = entry.split(' ');
    return { id, version: Number(version), place, layout: readLayout(layout), response: responses[place] };
  });

export type Slot = ReturnType<typeof slotsOf>[number];
