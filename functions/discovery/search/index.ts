export { findMisses } from './misses';
