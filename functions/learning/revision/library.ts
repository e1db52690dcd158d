/** What revision needs of the question library, as one module to load on demand. */
export { findRecords, getVersions, loadLibrary } from '../../assessment/library';
export { loadOffer } from '../../assessment/subjects';
