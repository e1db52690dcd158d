import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Quote } from '#shared/teaching/doubts/fields';
import { AnsweredHere } from './answered-here';
import { AskButton } from './ask-button';

const QUIET = { variant: 'subtle', color: 'gray', c: 'dimmed', px: 'xs' };

interface Props {
  /** The quiz or test. Absent in practice. */
  itemId?: string;
  /** A question that gives everyone its marks has no id. */
  question: Quote & { questionId?: string };
  /** The solution's other buttons. */
  children: ReactNode;
}

/** The row of buttons under a solution. */
export function QuestionDoubts({ itemId, question: { questionId, text, format }, children }: Props) {
  return (
    <Group gap="4px 0">
      {questionId && (
        <>
          <AskButton
            {...QUIET}
            itemId={itemId}
            begin={() => ({ place: { itemId, questionId }, about: { text, format } })}
          />
          <AnsweredHere {...QUIET} itemId={itemId} questionId={questionId} />
        </>
      )}
      {children}
    </Group>
  );
}
