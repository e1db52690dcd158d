import type { QuestionKind } from '../../grading/marking';
import { choice } from './choice';
import { numeric } from './numeric';
import type { KindRules } from './rules';

const RULES: Record<QuestionKind, KindRules> = { single: choice, multiple: choice, numeric };

export const rulesOf = ({ kind }: { kind: QuestionKind }) => RULES[kind];
