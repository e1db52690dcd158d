import { SiteConsole } from '@/features/discovery/site/staff/console';
import { HomeEditor } from './home-editor';

const HOME_TAB = { value: 'home', label: 'Home page', Panel: HomeEditor };

export default function SiteConsoleWithHome() {
  return <SiteConsole homeTab={HOME_TAB} />;
}
