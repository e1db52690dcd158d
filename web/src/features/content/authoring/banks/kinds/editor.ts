import type { UseFormReturnType } from '@mantine/form';
import type { ComponentType } from 'react';
import type { EditedQuestion } from '#shared/assessment/questions/edited-question';
import type { QuestionValues } from '../question-values';

export interface FieldsProps {
  form: UseFormReturnType<QuestionValues>;
  isShuffled: boolean;
}

/** How an author writes one kind of question. */
export interface KindEditor {
  Fields: ComponentType<FieldsProps>;
  /** Its options and its key, without any row that was left empty. */
  toKey: (values: QuestionValues) => Partial<EditedQuestion>;
}
