export { listGroups as listReportGroups } from './store';
