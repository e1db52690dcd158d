import { Checkbox, type CheckboxProps } from '@mantine/core';
import { useSellsCourses } from '@/lib/products';
import { site } from '@/lib/site';

export function PaidCheckbox(props: CheckboxProps) {
  const label = useSellsCourses()
    ? `Paid: it needs the course, or ${site.brand.words.fuel} if that includes it`
    : `Paid: it needs ${site.brand.words.fuel}`;
  return <Checkbox size="md" label={label} {...props} />;
}
