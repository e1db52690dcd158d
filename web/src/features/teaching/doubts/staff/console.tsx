import { ConsoleTabs } from '@/ui/staff/console-tabs';
import { Inbox } from './inbox';
import { PublishedTab } from './published-tab';
import { TeachersTab } from './teachers-tab';

const TABS = [
  { value: 'inbox', label: 'Inbox', Panel: Inbox },
  { value: 'published', label: 'Published', Panel: PublishedTab },
  { value: 'teachers', label: 'Teachers', Panel: TeachersTab, adminOnly: true },
];

export default function DoubtsConsole() {
  return <ConsoleTabs tabs={TABS} />;
}
