import type { QuestionKind } from '#shared/assessment/grading/marking';
import type { Question, QuestionOfKind } from '#shared/assessment/questions/question';
import { choice } from './choice';
import type { KindHandler } from './handler';
import { matching } from './matching';
import { numeric } from './numeric';
import { ordering } from './ordering';
import { short } from './short';

const HANDLERS: { [Kind in QuestionKind]: KindHandler<QuestionOfKind<Kind>> } = {
  single: choice,
  multiple: choice,
  numeric,
  short,
  matching,
  ordering,
};

export const handlerOf = ({ kind }: { kind: QuestionKind }): KindHandler<Question> => HANDLERS[kind];
