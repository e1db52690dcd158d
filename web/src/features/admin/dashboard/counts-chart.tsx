import { BarChart } from '@mantine/charts';
import { Text } from '@mantine/core';
import { useState } from 'react';
import { formatCount } from '@/lib/format';
import { DataTable } from '@/ui/staff/data-table';
import '@mantine/charts/styles.css';

interface Props {
  /** What each bar stands for, and what is counted. */
  titles: [string, string];
  /** `count` is absent where nothing was counted. `tick` is a short label for the axis. */
  rows: { label: string; tick?: string; count?: number }[];
}

/** One series of counts, with the same figures as a table for those who cannot see or hover. */
export function CountsChart({ titles: [across, counted], rows }: Props) {
  const [showsTable, setShowsTable] = useState(false);
  return (
    <div>
      <BarChart
        aria-hidden
        h={180}
        data={rows}
        dataKey="label"
        series={[{ name: 'count', label: counted, color: 'teal.7' }]}
        textColor="var(--mantine-color-dimmed)"
        maxBarWidth={28}
        tickLine="none"
        barChartProps={{ accessibilityLayer: false }}
        xAxisProps={{
          tickFormatter: (label: string) => rows.find((row) => row.label === label)?.tick ?? label,
          minTickGap: 24,
        }}
        yAxisProps={{ allowDecimals: false, width: 44 }}
        valueFormatter={formatCount}
      />
      <details onToggle={(event) => setShowsTable(event.currentTarget.open)}>
        <Text component="summary" size="sm" c="dimmed" py={12} mb={-12} style={{ cursor: 'pointer' }}>
          As a table
        </Text>
        {showsTable && (
          <DataTable
            label={`${counted} by ${across.toLowerCase()}`}
            rows={rows}
            keyOf={({ label }) => label}
            columns={[
              { title: across, cell: ({ label }) => label },
              {
                title: counted,
                cell: ({ count }) => (count === undefined ? 'Not counted' : formatCount(count)),
                numeric: true,
              },
            ]}
          />
        )}
      </details>
    </div>
  );
}
