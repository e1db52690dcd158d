import { type ConsoleTab, ConsoleTabs } from '@/ui/staff/console-tabs';
import { Applications } from './applications';
import { Faculty } from './faculty';
import { Legal } from './legal';
import { Notice } from './notice';
import { About, Books, Careers, Faq } from './pages';
import { Synonyms } from './synonyms';

const TABS: ConsoleTab[] = [
  { value: 'faculty', label: 'Faculty', Panel: Faculty },
  { value: 'books', label: 'Books', Panel: Books },
  { value: 'faq', label: 'FAQ', Panel: Faq },
  { value: 'about', label: 'About', Panel: About },
  { value: 'careers', label: 'Careers', Panel: Careers },
  { value: 'search', label: 'Search', Panel: Synonyms },
  { value: 'notice', label: 'Notice', Panel: Notice, adminOnly: true },
  { value: 'applications', label: 'Applications', Panel: Applications, adminOnly: true },
  { value: 'legal', label: 'Legal', Panel: Legal, adminOnly: true },
];

export default function SiteConsole() {
  return <ConsoleTabs tabs={TABS} />;
}
