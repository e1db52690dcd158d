import { TextInput } from '@mantine/core';
import { useState } from 'react';

export const isDay = (text: string) => /^20\d\d-\d\d-\d\d$/.test(text);

interface Props {
  label: string;
  day: string;
  onChange: (day: string) => void;
}

/** A year passes through 0002 and 0020 as it is typed, so only a complete date is passed to `onChange`. */
export function DayFilter({ label, day, onChange }: Props) {
  const [draft, setDraft] = useState<string>();
  return (
    <TextInput
      type="date"
      label={label}
      flex={{ base: '1 1 8rem', sm: '0 1 auto' }}
      miw={0}
      value={draft ?? day}
      onBlur={() => setDraft(undefined)}
      onChange={({ currentTarget: { value } }) => {
        setDraft(value);
        if (isDay(value)) onChange(value);
      }}
    />
  );
}
