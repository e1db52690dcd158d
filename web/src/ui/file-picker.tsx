import { FileButton, type FileButtonProps } from '@mantine/core';
import { useRef } from 'react';

interface Props extends Pick<FileButtonProps, 'accept' | 'inputProps' | 'children'> {
  onPick?: (file: File) => void;
  /** In place of `onPick`, lets several be chosen. */
  onPickSeveral?: (files: File[]) => void;
}

/** Resets after each choice. Otherwise choosing the same file again, after a failure, would do nothing. */
export function FilePicker({ onPick, onPickSeveral, ...picker }: Props) {
  const reset = useRef<() => void>(null);
  function pick(choice: File | File[] | null) {
    const files = [choice ?? []].flat();
    if (files[0]) {
      onPick?.(files[0]);
      onPickSeveral?.(files);
    }
    reset.current?.();
  }
  return <FileButton {...picker} multiple={!!onPickSeveral} resetRef={reset} onChange={pick} />;
}
