import { SubjectsTab } from '@/features/assessment/practice/staff/subjects-tab';
import { ReportsTab } from '@/features/assessment/reports/staff/reports-tab';
import { LibraryPage } from '@/features/content/authoring/library/library-page';
import { ConsoleTabs } from '@/ui/staff/console-tabs';

const TABS = [
  { value: 'library', label: 'Library', Panel: LibraryPage },
  { value: 'practice', label: 'Practice', Panel: SubjectsTab },
  { value: 'reports', label: 'Reports', Panel: ReportsTab },
];

export default function QuestionsConsole() {
  return <ConsoleTabs tabs={TABS} />;
}
