import { Alert, Anchor, Group } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import type { Report } from '#shared/finance/api';
import { pluralize } from '#shared/pluralize';
import { sumOf } from '#shared/sum';
import { useFilters } from '@/lib/use-filters';
import { money } from '../format';

export function LateCreditNotes({ notes = [] }: { notes: Report['lateCreditNotes'] }) {
  const filters = useFilters();
  if (notes.length === 0) return null;
  return (
    <Alert
      color="orange"
      title={`${pluralize(notes.length, 'credit note is', 'credit notes are')} too late to declare`}
      icon={<IconAlertTriangle aria-hidden />}
    >
      The GSTR-1 sheets leave out {money(sumOf(notes, ({ tax }) => tax))} of credited GST, so the return shows
      that much more tax than this report. Tell your accountant.
      <Group gap="xs">
        {notes.map(({ number, orderId }) => (
          <Anchor
            key={number}
            component={Link}
            to={filters.linkTo({ timeline: orderId })}
            inherit
            c="inherit"
            fw={600}
            underline="always"
            py={2}
          >
            {number}
          </Anchor>
        ))}
      </Group>
    </Alert>
  );
}
