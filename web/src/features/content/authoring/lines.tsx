import { List, ScrollArea } from '@mantine/core';

/** A scrollable list of messages. */
export function Lines({ label, lines, height = 240 }: { label: string; lines: string[]; height?: number }) {
  return (
    <ScrollArea.Autosize
      mah={height}
      type="auto"
      viewportProps={{ tabIndex: 0, role: 'group', 'aria-label': label }}
    >
      <List size="sm" spacing={4} listStyleType="disc" pl="lg" pr="md" className="breakable">
        {[...new Set(lines)].map((line) => (
          <List.Item key={line}>{line}</List.Item>
        ))}
      </List>
    </ScrollArea.Autosize>
  );
}
