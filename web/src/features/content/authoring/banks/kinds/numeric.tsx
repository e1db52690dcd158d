import { SimpleGrid } from '@mantine/core';
import { readTypedNumber } from '#shared/typed-number';
import { NumberField } from '@/ui/number-field';
import { OtherKeys, type OtherKeyProps } from '../other-keys';
import type { FieldsProps, KindEditor } from './editor';

function Range({ form, place }: OtherKeyProps) {
  return (
    <>
      <NumberField
        aria-label="From"
        placeholder="Answer"
        required
        flex={1}
        {...form.getInputProps(`otherKeys.${place}.least`)}
      />
      <NumberField
        aria-label="To"
        placeholder="Up to"
        flex={1}
        {...form.getInputProps(`otherKeys.${place}.greatest`)}
      />
    </>
  );
}

function Fields({ form }: FieldsProps) {
  if (form.values.marksToAll) return null;
  return (
    <>
      <SimpleGrid cols={2} spacing="sm">
        <NumberField label="Answer" required {...form.getInputProps('least')} />
        <NumberField label="Up to" placeholder="For a range" {...form.getInputProps('greatest')} />
      </SimpleGrid>
      <OtherKeys form={form} Fields={Range} />
    </>
  );
}

const toRange = ({ least, greatest }: { least: string; greatest: string }) =>
  least.trim() ? ([least, greatest.trim() || least].map(readTypedNumber) as [number, number]) : undefined;

export const numeric: KindEditor = {
  Fields,
  toKey(values) {
    const ranges = values.otherKeys.map(toRange).filter((range) => !!range);
    return { range: toRange(values), alsoAccepted: ranges.map((range) => ({ range })) };
  },
};
