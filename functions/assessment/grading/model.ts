import type { AttemptResult } from '#shared/assessment/grading/api';
import { DEADLINE_GRACE } from '#shared/assessment/grading/attempts';
import type { Marking, Score } from '#shared/assessment/grading/marking';
import type { StoredAnswer } from '#shared/assessment/questions/kinds/rules';
import type { MarkingRules } from '#shared/assessment/tests/settings';
import { msg } from '#shared/text/messages';
import { ApiError } from '../../platform/errors';

export interface StoredResponse {
  answer: StoredAnswer;
  review: boolean;
  /** Milliseconds on screen, as the student's device reports. Only statistics rely on it. */
  spent?: number;
  at: number;
}

export interface GradingResult extends Score {
  submittedAt: number;
  endedBy: AttemptResult['endedBy'];
}

/** DynamoDB bills every save for the whole item, so an attempt holds no question text. */
export interface AttemptBase extends Pick<AttemptResult, 'title' | 'course'> {
  /** For a certification's test, the certification's own id. */
  id: string;
  userId: string;
  marking: Marking;
  bank: string;
  /** The selected questions in order, each as its index in the bank and the code of its layout: `17:2031`. */
  draw: string[];
  startedAt: number;
  deadline: number;
  /** The task that grades the attempt if it is never submitted. A test's closing does that without one. */
  taskId?: string;
  /** Keyed by the question's index in `draw`. */
  responses: Record<string, StoredResponse>;
  interruptions: string[];
  /** Optimistic lock: counts changes, so that no save or grading overwrites an unseen change. */
  revision: number;
  graded?: GradingResult;
  /** The indexes of the questions whose answers arrived after grading, or after their section's time. */
  late?: number[];
  /** Set when staff void the attempt, which then counts for nothing. */
  voidedAt?: number;
}

export interface QuizAttemptFields {
  kind: 'quiz';
  quiz: NonNullable<AttemptResult['quiz']>;
  /** Whether the attempt counts for the leaderboard. */
  ranked?: boolean;
  /** A first attempt at this quiz and level that is unranked, because the student had seen an answer key. */
  isUnrankedFirst?: boolean;
}

export interface CertificationAttemptFields {
  kind: 'certification';
  /** The name for the certificate. */
  holder?: string;
}

export interface TestAttemptFields {
  kind: 'test';
  test: NonNullable<AttemptResult['test']>;
  rules: MarkingRules;
  calculator: boolean;
  timing: TestTiming;
}

export interface TestTiming {
  minutes: number;
  extraMinutes: number;
  /** For extra time that is given after the start. */
  contactKeys: string[];
  /** Present only in a counted attempt at a test that closes. Its result waits for everyone's. */
  closesAt?: number;
  /** Present if they are timed. */
  sections?: { questionCount: number; minutes: number }[];
}

export type TestAttempt = AttemptBase & TestAttemptFields;

export type QuizAttempt = AttemptBase & QuizAttemptFields;

export type AttemptRecord = QuizAttempt | TestAttempt | (AttemptBase & CertificationAttemptFields);

/** Format 1 has no `kind` on an attempt, so it is inferred from `quiz`. */
export const upgradeAttempt = <Attempt extends AttemptRecord = AttemptRecord>(stored: object) =>
  ({ kind: 'quiz' in stored ? 'quiz' : 'certification', ...stored }) as Attempt;

export type GradedAttempt = AttemptRecord & { graded: GradingResult };

export const isGraded = (attempt: AttemptRecord): attempt is GradedAttempt => !!attempt.graded;

export const isFirstAttempt = (attempt: AttemptRecord) =>
  attempt.kind === 'quiz' && !!(attempt.ranked || attempt.isUnrankedFirst);

export const isCandidate = (attempt: AttemptRecord): attempt is TestAttempt =>
  attempt.kind === 'test' && attempt.test.mode === 'counted';

export const closingTime = ({ deadline }: Pick<AttemptRecord, 'deadline'>) => deadline + DEADLINE_GRACE;

export class AlreadyAttempted extends ApiError {
  constructor() {
    super(409, 'already_attempted', msg('This test has been submitted already.'));
  }
}

export class NotSubmitted extends ApiError {
  constructor() {
    super(409, 'not_submitted', msg('This attempt has not been submitted yet.'));
  }
}
