import { Group, Text } from '@mantine/core';
import type { ComponentType } from 'react';
import { MAX_KEYS } from '#shared/assessment/questions/question';
import type { FieldsProps } from './kinds/editor';
import { AddRow, RemoveRow } from './kinds/parts';
import { blankKey } from './question-values';

export interface OtherKeyProps {
  form: FieldsProps['form'];
  place: number;
}

/** The answers that are right besides the first, as when examiners publish "A or C". */
export function OtherKeys({
  form,
  Fields,
}: {
  form: FieldsProps['form'];
  Fields: ComponentType<OtherKeyProps>;
}) {
  const { otherKeys } = form.values;
  return (
    <>
      {otherKeys.map(({ id }, place) => (
        <Group
          key={id}
          component="fieldset"
          aria-label={`Also accepted ${place + 1}`}
          gap="xs"
          wrap="nowrap"
          bd={0}
          m={0}
          p={0}
        >
          <Text fw={600}>Or</Text>
          <Fields form={form} place={place} />
          <RemoveRow label="Do not accept this" onClick={() => form.removeListItem('otherKeys', place)} />
        </Group>
      ))}
      {otherKeys.length < MAX_KEYS - 1 && (
        <AddRow onClick={() => form.insertListItem('otherKeys', blankKey())}>
          Accept another answer too
        </AddRow>
      )}
    </>
  );
}
