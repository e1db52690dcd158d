import { Table } from '@mantine/core';
import type { ReactNode } from 'react';
import { t } from '#shared/text/messages';

/** Labels on the left and their values on the right. */
export function Facts({
  label,
  rows,
  total,
}: {
  label: string;
  rows: [string, ReactNode][];
  total?: string;
}) {
  return (
    <Table aria-label={label} withRowBorders={false} horizontalSpacing={0} verticalSpacing={4}>
      <Table.Tbody>
        {rows.map(
          ([name, value]) =>
            value && (
              <Table.Tr key={name}>
                <Table.Th scope="row" fw={400} c="dimmed" style={{ overflowWrap: 'break-word' }}>
                  {name}
                </Table.Th>
                <Table.Td
                  ta="right"
                  pl="sm"
                  className="breakable"
                  style={total ? { whiteSpace: 'nowrap' } : undefined}
                >
                  {value}
                </Table.Td>
              </Table.Tr>
            ),
        )}
        {total && (
          <Table.Tr fz="lg" style={{ borderTop: '1px solid var(--color-line)' }}>
            <Table.Th scope="row">{t('Total')}</Table.Th>
            <Table.Td ta="right" fw={700}>
              {total}
            </Table.Td>
          </Table.Tr>
        )}
      </Table.Tbody>
    </Table>
  );
}
