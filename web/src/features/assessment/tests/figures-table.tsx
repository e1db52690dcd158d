import type { ReactNode } from 'react';
import classes from './tests.module.css';

export interface Figures {
  columns: string[];
  /** The first cell of a row names it. */
  rows: ReactNode[][];
}

export function FiguresTable({ label, columns, rows }: Figures & { label: string }) {
  return (
    <table aria-label={label} className={classes.table}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
