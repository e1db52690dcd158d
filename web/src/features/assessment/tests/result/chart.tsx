import { Text } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { t } from '#shared/text/messages';
import { type Figures, FiguresTable } from '../figures-table';
import classes from './result.module.css';

interface Props extends Figures {
  /** What the chart shows, for someone who cannot see it. */
  label: string;
  height: number;
  /** In a narrower box the chart scrolls sideways. */
  minWidth?: number;
  children: (width: number) => ReactNode;
}

/** Drawn at its real size, so that its text is as large on a phone as on a desktop. Its figures are in a table below. */
export function Chart({ label, height, minWidth = 200, children, ...figures }: Props) {
  const { ref, width: room } = useElementSize();
  const [showsTable, setShowsTable] = useState(false);
  const width = Math.max(Math.floor(room), minWidth);
  return (
    <div>
      <section ref={ref} aria-label={label} tabIndex={width > room ? 0 : undefined} className={classes.chart}>
        <svg width={width} height={height} aria-hidden>
          {children(width)}
        </svg>
      </section>
      {room > 0 && width > room && (
        <Text size="xs" c="dimmed" ta="right">
          {t('Scroll sideways for more →')}
        </Text>
      )}
      <details
        className={classes.figures}
        onToggle={({ currentTarget }) => setShowsTable(currentTarget.open)}
      >
        <summary>{t('Show as a table')}</summary>
        {showsTable && <FiguresTable label={label} {...figures} />}
      </details>
    </div>
  );
}

/** Maps `from` to `to` linearly. */
export const scale =
  ([low, high]: [number, number], [start, end]: [number, number]) =>
  (value: number) =>
    start + ((value - low) / (high - low || 1)) * (end - start);

export function GridLine({
  y,
  left,
  right,
  children,
}: {
  y: number;
  left: number;
  right: number;
  children: ReactNode;
}) {
  return (
    <>
      <line x1={left} x2={right} y1={y} y2={y} className={classes.grid} />
      <text x={left - 6} y={y + 4} textAnchor="end">
        {children}
      </text>
    </>
  );
}
