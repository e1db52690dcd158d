import type { AttemptResult } from '#shared/assessment/grading/api';
import { DEADLINE_GRACE } from '#shared/assessment/grading/attempts';
import type { Marking, Score } from '#shared/assessment/grading/marking';
import { ApiError } from '../../platform/errors';

/** Options go by their place in the bank. */
export type StoredAnswer = number[] | number | null;

export interface StoredResponse {
  answer: StoredAnswer;
  review: boolean;
  at: number;
}

export interface Graded extends Score {
  submittedAt: number;
  endedBy: AttemptResult['endedBy'];
}

/** Every save is billed for the whole item, so it holds no question's text. */
export interface AttemptBase extends Pick<AttemptResult, 'title' | 'course'> {
  /** For a certification's test, the certification's own id. */
  id: string;
  userId: string;
  marking: Marking;
  bank: string;
  /** For each question in turn, its place in the bank and the order of its options: `17:2031`. */
  draw: string[];
  startedAt: number;
  deadline: number;
  /** The task that grades it, should nobody submit it. */
  taskId: string;
  /** By the question's place in the draw. */
  responses: Record<string, StoredResponse>;
  interruptions: string[];
  /** Counts its changes, so that nothing is saved or graded on top of one that was not seen. */
  revision: number;
  graded?: Graded;
  /** The places of the questions whose answers arrived after grading. */
  late?: number[];
  /** Staff have taken it back, and it counts for nothing. */
  voidedAt?: number;
}

export interface AtQuiz {
  kind: 'quiz';
  quiz: NonNullable<AttemptResult['quiz']>;
  /** It counts for the leaderboard. */
  ranked?: boolean;
  /** The student's first at its quiz and level, though it is not ranked: they had been shown a key. */
  isUnrankedFirst?: boolean;
}

export interface AtCertification {
  kind: 'certification';
  /** The name for the certificate. */
  holder?: string;
}

export type QuizAttempt = AttemptBase & AtQuiz;

export type AttemptRecord = QuizAttempt | (AttemptBase & AtCertification);

/** Format 1 told a quiz's attempt from a certification's by its `quiz`. */
export const upgradeAttempt = <Attempt extends AttemptRecord = AttemptRecord>(stored: object) =>
  ({ kind: 'quiz' in stored ? 'quiz' : 'certification', ...stored }) as Attempt;

export type GradedAttempt = AttemptRecord & { graded: Graded };

export const isGraded = (attempt: AttemptRecord): attempt is GradedAttempt => !!attempt.graded;

export const isFirst = (attempt: AttemptRecord) =>
  attempt.kind === 'quiz' && !!(attempt.ranked || attempt.isUnrankedFirst);

export const closingTime = ({ deadline }: Pick<AttemptRecord, 'deadline'>) => deadline + DEADLINE_GRACE;

export class AlreadyAttempted extends ApiError {
  constructor() {
    super(409, 'already_attempted', 'This test has been submitted already.');
  }
}

export class NotSubmitted extends ApiError {
  constructor() {
    super(409, 'not_submitted', 'This attempt has not been submitted yet.');
  }
}
