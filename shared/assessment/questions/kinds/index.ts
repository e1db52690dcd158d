import type { QuestionKind } from '../../grading/marking';
import { choice } from './choice';
import { matching } from './matching';
import { numeric } from './numeric';
import { ordering } from './ordering';
import type { KindRules } from './rules';
import { short } from './short';

const RULES: Record<QuestionKind, KindRules> = {
  single: choice,
  multiple: choice,
  numeric,
  short,
  matching,
  ordering,
};

export const rulesOf = ({ kind }: { kind: QuestionKind }) => RULES[kind];
