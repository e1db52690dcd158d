import { useFilters } from '@/lib/use-filters';
import { type ConsoleTab, ConsoleTabs } from '@/ui/staff/console-tabs';
import { Directory } from './directory';
import { PendingDeletions } from './pending-deletions';
import { Reports } from './reports';
import { Holders } from './students/holders';
import { ImportSheet } from './students/import-sheet';
import { useChoices } from './students/queries';

const TABS: ConsoleTab[] = [
  { value: 'people', label: 'Find', Panel: Directory },
  { value: 'access', label: 'By product', Panel: Holders },
  { value: 'import', label: 'Import', Panel: ImportSheet, adminOnly: true },
  { value: 'reports', label: 'Reported comments', Panel: Reports, adminOnly: true },
  { value: 'leaving', label: 'Leaving', Panel: PendingDeletions },
];

/** An academy that has only Fuel and its own sign-ups sees these tabs only while they are open. */
const OPTIONAL = new Set(['access', 'import']);

export default function PeopleConsole() {
  const [open, inUse] = [useFilters().get('tab'), useChoices().data?.inUse];
  return <ConsoleTabs tabs={TABS.filter(({ value }) => inUse || value === open || !OPTIONAL.has(value))} />;
}
