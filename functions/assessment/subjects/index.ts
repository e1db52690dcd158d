export { isPractisable, loadOffer, mayPractise } from './offer';
export { findOpenSubjects, type OpenSubject, replaceOpenSubjects } from './store';
