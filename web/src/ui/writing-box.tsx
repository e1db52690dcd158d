import { Textarea, type TextareaProps } from '@mantine/core';
import type { KeyboardEvent } from 'react';

interface Props extends Omit<TextareaProps, 'onChange' | 'onKeyDown'> {
  onChange: (text: string) => void;
  /** If set, Enter calls this, and Shift+Enter begins a new line. */
  onEnter?: () => void;
}

/** Where a note, a comment or a message is written. It grows with its text. */
export function WritingBox({ onChange, onEnter, ...textarea }: Props) {
  function onKeyDown(event: KeyboardEvent) {
    // A keyboard for an Indian script uses Enter to accept a word.
    if (!onEnter || event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    onEnter();
  }
  return (
    <Textarea
      size="md"
      autosize
      maxRows={8}
      {...textarea}
      onChange={(event) => onChange(event.currentTarget.value)}
      onKeyDown={onKeyDown}
    />
  );
}
