import { type ConsoleTab, ConsoleTabs } from '@/ui/staff/console-tabs';
import { Coupons } from './coupons';
import { OutageTools } from './outage-tools';
import { Plans } from './plans';
import { Products } from './products';

const TABS: ConsoleTab[] = [
  { value: 'plans', label: 'Plans', Panel: Plans },
  { value: 'products', label: 'Products', Panel: Products },
  { value: 'coupons', label: 'Coupons', Panel: Coupons },
  { value: 'trouble', label: 'A bad week', Panel: OutageTools },
];

export default function SellingConsole() {
  return <ConsoleTabs tabs={TABS} />;
}
