import { Checkbox, type CheckboxProps } from '@mantine/core';

export function ShuffleField(props: CheckboxProps) {
  return (
    <Checkbox
      size="md"
      py={6}
      label="Shuffle each question's options"
      description='An option such as "Both A and B" is then wrong. The list of questions points out those that seem to have one, and leaves them in order.'
      {...props}
    />
  );
}
