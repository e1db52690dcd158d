import type { QuestionKind } from '#shared/assessment/grading/marking';
import { multiple, single } from './choice';
import { matching } from './matching';
import { numeric } from './numeric';
import { ordering } from './ordering';
import { short } from './short';
import type { KindView } from './view';

export const KIND_VIEWS: Record<QuestionKind, KindView> = {
  single,
  multiple,
  numeric,
  short,
  matching,
  ordering,
};
