import { type ConsoleTab, ConsoleTabs } from '@/ui/staff/console-tabs';
import { Applications } from './applications';
import { BrandTab } from './brand/brand-tab';
import { SwitchesTab } from './brand/switches-tab';
import { ExtraPages } from './extra-pages';
import { Faculty } from './faculty';
import { Legal } from './legal';
import { Menus } from './menus';
import { Notice } from './notice';
import { About, Books, Careers, Faq } from './pages';
import { Synonyms } from './synonyms';

const TABS: ConsoleTab[] = [
  { value: 'faculty', label: 'Faculty', Panel: Faculty },
  { value: 'menus', label: 'Menus', Panel: Menus },
  { value: 'pages', label: 'Pages', Panel: ExtraPages },
  { value: 'books', label: 'Books', Panel: Books },
  { value: 'faq', label: 'FAQ', Panel: Faq },
  { value: 'about', label: 'About', Panel: About },
  { value: 'careers', label: 'Careers', Panel: Careers },
  { value: 'search', label: 'Search', Panel: Synonyms },
  { value: 'brand', label: 'Brand', Panel: BrandTab, adminOnly: true },
  { value: 'switches', label: 'Switches', Panel: SwitchesTab, adminOnly: true },
  { value: 'notice', label: 'Notice', Panel: Notice, adminOnly: true },
  { value: 'applications', label: 'Applications', Panel: Applications, adminOnly: true },
  { value: 'legal', label: 'Legal', Panel: Legal, adminOnly: true },
];

/** The home page's tab is passed in, since its preview needs areas that come after this one. */
export function SiteConsole({ homeTab }: { homeTab: ConsoleTab }) {
  const place = TABS.findIndex(({ value }) => value === 'menus');
  return <ConsoleTabs tabs={TABS.toSpliced(place, 0, homeTab)} />;
}
