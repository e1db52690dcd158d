import type { QuestionKind } from '#shared/assessment/grading/marking';
import { choice } from './choice';
import type { KindEditor } from './editor';
import { matching } from './matching';
import { numeric } from './numeric';
import { ordering } from './ordering';
import { short } from './short';

export const KIND_EDITORS: Record<QuestionKind, KindEditor> = {
  single: choice,
  multiple: choice,
  numeric,
  short,
  matching,
  ordering,
};
