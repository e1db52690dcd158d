import { type ConsoleTab, ConsoleTabs } from '@/ui/staff/console-tabs';
import { Directory } from './directory';
import { PendingDeletions } from './pending-deletions';
import { Reports } from './reports';

const TABS: ConsoleTab[] = [
  { value: 'people', label: 'Find', Panel: Directory },
  { value: 'reports', label: 'Reported comments', Panel: Reports, adminOnly: true },
  { value: 'leaving', label: 'Leaving', Panel: PendingDeletions },
];

export default function PeopleConsole() {
  return <ConsoleTabs tabs={TABS} />;
}
