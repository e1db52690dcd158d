import type { QuestionKind } from '#shared/assessment/grading/marking';

export const KIND_NAMES: Record<QuestionKind, string> = {
  single: 'Single choice',
  multiple: 'Multiple choice',
  numeric: 'Numeric',
  short: 'Short answer',
  matching: 'Matching',
  ordering: 'Ordering',
};
