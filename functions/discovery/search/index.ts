export { findSearchMisses } from './misses';
