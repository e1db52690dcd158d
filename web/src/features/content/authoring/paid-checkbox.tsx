import { Checkbox, type CheckboxProps } from '@mantine/core';
import { useSellsCourses } from '@/lib/products';

export function PaidCheckbox(props: CheckboxProps) {
  const label = useSellsCourses()
    ? 'Paid: it needs the course, or Fuel if that includes it'
    : 'Paid: it needs Fuel';
  return <Checkbox size="md" label={label} {...props} />;
}
