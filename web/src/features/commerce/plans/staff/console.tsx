import { type ConsoleTab, ConsoleTabs } from '@/ui/staff/console-tabs';
import { BadWeek } from './bad-week';
import { Coupons } from './coupons';
import { Plans } from './plans';

const TABS: ConsoleTab[] = [
  { value: 'plans', label: 'Plans', Panel: Plans },
  { value: 'coupons', label: 'Coupons', Panel: Coupons },
  { value: 'trouble', label: 'A bad week', Panel: BadWeek },
];

export default function SellingConsole() {
  return <ConsoleTabs tabs={TABS} />;
}
