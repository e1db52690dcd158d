export { findCoEnrolment, findDropOff, findUsageStatistics } from './store';
