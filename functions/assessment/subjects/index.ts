export { isPractisable, loadOffer } from './offer';
export { findOpenSubjects, replaceOpenSubjects } from './store';
