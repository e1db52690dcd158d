export { isPractisable, loadOffer, type Offer } from './offer';
export { findOpenSubjects, replaceOpenSubjects } from './store';
