import { Anchor, Checkbox, Table } from '@mantine/core';
import { type ReactNode, useId } from 'react';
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
  /** Gives each row a tick box. `nameOf` labels it. */
  selection?: {
    keys: Set<string>;
    nameOf: (row: Row, index: number) => string;
    onChange: (keys: Set<string>) => void;
  };
}

function TickBox({
  label,
  keys,
  selection,
}: {
  label: string;
  keys: string[];
  selection: NonNullable<Props<never>['selection']>;
}) {
  const id = useId();
  const isTicked = keys.every((key) => selection.keys.has(key));
  const toggled = () =>
    new Set(
      isTicked ? [...selection.keys].filter((key) => !keys.includes(key)) : [...selection.keys, ...keys],
    );
  return (
    <label
      htmlFor={id}
      style={{ display: 'grid', placeItems: 'center', width: 44, height: 44, cursor: 'pointer' }}
    >
      <Checkbox
        id={id}
        aria-label={label}
        checked={isTicked}
        indeterminate={!isTicked && keys.some((key) => selection.keys.has(key))}
        onChange={() => selection.onChange(toggled())}
      />
    </label>
  );
}

const layout = ({ numeric, wideOnly }: Column<never>) =>
  ({
    ta: numeric ? 'right' : undefined,
    visibleFrom: wideOnly === true ? 'md' : wideOnly || undefined,
  }) as const;

export function DataTable<Row>({ label, rows, columns, keyOf, linkOf, selection }: Props<Row>) {
  return (
    <section aria-label={label} tabIndex={0} style={{ overflowX: 'auto', position: 'relative' }}>
      <Table aria-label={label} highlightOnHover verticalSpacing={linkOf ? 0 : 'xs'} tabularNums>
        <Table.Thead>
          <Table.Tr>
            {selection && (
              <Table.Th w={44} p={0}>
                <TickBox label="Select all that are shown" keys={rows.map(keyOf)} selection={selection} />
              </Table.Th>
            )}
            {columns.map((column) => (
              <Table.Th key={column.title} py="xs" {...layout(column)}>
                {column.title}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row, place) => (
            <Table.Tr key={keyOf(row)}>
              {selection && (
                <Table.Td p={0}>
                  <TickBox
                    label={`Select ${selection.nameOf(row, place)}`}
                    keys={[keyOf(row)]}
                    selection={selection}
                  />
                </Table.Td>
              )}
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
