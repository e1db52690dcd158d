import { Anchor, Table } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  /** Numbers line up on the right. */
  numeric?: boolean;
  /** Left out on a phone. With `lg`, also on a small desktop, where the side menu leaves too little room. */
  wideOnly?: boolean | 'lg';
}

interface Props<Row> {
  label: string;
  rows: Row[];
  columns: Column<Row>[];
  keyOf: (row: Row) => string;
  /** Makes the first cell a link. */
  linkOf?: (row: Row) => string;
}

const layout = ({ numeric, wideOnly }: Column<never>) =>
  ({
    ta: numeric ? 'right' : undefined,
    visibleFrom: wideOnly === true ? 'md' : wideOnly || undefined,
  }) as const;

export function DataTable<Row>({ label, rows, columns, keyOf, linkOf }: Props<Row>) {
  return (
    <section aria-label={label} tabIndex={0} style={{ overflowX: 'auto', position: 'relative' }}>
      <Table aria-label={label} highlightOnHover verticalSpacing={linkOf ? 0 : 'xs'} tabularNums>
        <Table.Thead>
          <Table.Tr>
            {columns.map((column) => (
              <Table.Th key={column.title} py="xs" {...layout(column)}>
                {column.title}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row) => (
            <Table.Tr key={keyOf(row)}>
              {columns.map((column, index) => (
                <Table.Td key={column.title} {...layout(column)}>
                  {linkOf && index === 0 ? (
                    <Anchor component={Link} to={linkOf(row)} size="sm" fw={600} display="block" py={12}>
                      {column.cell(row)}
                    </Anchor>
                  ) : (
                    column.cell(row)
                  )}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </section>
  );
}
