export { findSearchMisses } from './misses';
export { STOP_WORDS, termsOf } from './terms';
