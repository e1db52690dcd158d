import { upperFirst } from '@mantine/hooks';
import type { DeliveryView } from '#shared/finance/payments-api';
import { Tag } from '@/ui/tag';

export const VERDICTS = {
  current: 'Valid',
  previous: 'Valid, by the previous secret',
  invalid: 'Invalid',
  noSecret: 'No secret is set',
};

const TONES = {
  applied: 'teal',
  duplicate: 'dark',
  ignored: 'dark',
  parked: 'red',
  rejected: 'red',
  failed: 'red',
} as const;

export const Outcome = ({ outcome }: Pick<DeliveryView, 'outcome'>) => (
  <Tag tone={TONES[outcome]}>{upperFirst(outcome)}</Tag>
);
