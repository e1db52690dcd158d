import type { Field } from '@/ui/staff/forms/fields';

export const INCLUDES_GST: Field = {
  name: 'includesGst',
  label: 'The price includes GST',
  hint: 'Students then pay exactly this. Otherwise GST is added at checkout.',
  kind: 'switch',
};

export const toPaise = (rupees: number) => Math.round(100 * rupees);
