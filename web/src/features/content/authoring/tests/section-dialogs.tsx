import { SimpleGrid, Text } from '@mantine/core';
import { useState } from 'react';
import { sectionKey } from '#shared/assessment/tests/paper';
import { readTypedNumber } from '#shared/typed-number';
import { NumberField } from '@/ui/number-field';
import { NameDialog } from '../name-dialog';
import type { Rearrangement } from './arrange';

interface Props {
  arrange: (change: Rearrangement) => Promise<unknown>;
  onClose: () => void;
}

export function RenameSectionDialog({ name: formerName, arrange, onClose }: Props & { name: string }) {
  return (
    <NameDialog
      title="Rename the section"
      yes="Rename"
      name={formerName}
      onSubmit={({ name }) =>
        arrange((sections) => {
          for (const section of sections)
            if (section.name === formerName) Object.assign(section, { name, formerName });
        })
      }
      onClose={onClose}
    />
  );
}

export function NewSectionDialog({ questionCount, arrange, onClose }: Props & { questionCount: number }) {
  const [[from, to], setRange] = useState<[string, string]>(['', String(questionCount)]);
  const gather =
    (name: string): Rearrangement =>
    (sections) => {
      const moved = sections.flatMap(({ ids }) => ids).slice(readTypedNumber(from) - 1, readTypedNumber(to));
      const [first = ''] = moved;
      const home = sections.findIndex(({ ids }) => ids.includes(first));
      const place = sections[home]?.ids[0] === first ? home : home + 1;
      for (const section of sections) section.ids = section.ids.filter((id) => !moved.includes(id));
      const named = sections.find((section) => sectionKey(section.name) === sectionKey(name));
      if (named) named.ids.push(...moved);
      else sections.splice(place, 0, { name, ids: moved });
    };
  const rule = { required: true, decimals: 0, max: questionCount };
  return (
    <NameDialog
      title="Put questions in a section"
      yes="Move them"
      onSubmit={({ name }) => arrange(gather(name.trim()))}
      onClose={onClose}
    >
      <SimpleGrid cols={2}>
        <NumberField
          label="From question"
          min={1}
          {...rule}
          value={from}
          onChange={({ currentTarget }) => setRange([currentTarget.value, to])}
        />
        <NumberField
          label="To question"
          min={readTypedNumber(from) || 1}
          {...rule}
          value={to}
          onChange={({ currentTarget }) => setRange([from, currentTarget.value])}
        />
      </SimpleGrid>
      <Text size="sm" c="dimmed">
        A new name makes a new section.
      </Text>
    </NameDialog>
  );
}
