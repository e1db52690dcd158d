export { findCompany, findDepartures, findSurvey } from './store';
