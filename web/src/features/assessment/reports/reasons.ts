import type { ReportReason } from '#shared/assessment/reports/rules';

export const REASON_NAMES: Record<ReportReason, string> = {
  key: 'The answer key',
  question: 'The question or its options',
  solution: 'The solution',
  other: 'Something else',
};
