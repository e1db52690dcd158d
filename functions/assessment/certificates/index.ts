export {
  beginCertification,
  concludeCertification,
  findStartedCertificationIds,
  outcomeOfCertification,
  reopenCertification,
} from './sitting';
export { findCertificatesOf } from './holders';
export { findByPublicId, findLockedName } from './store';
