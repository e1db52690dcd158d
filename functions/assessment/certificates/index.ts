export {
  beginCertification,
  concludeCertification,
  findStartedCertificationIds,
  outcomeOfCertification,
  reopenCertification,
} from './certification-attempt';
export { findCertificatesOf } from './holders';
export { findByPublicId, findLockedName } from './store';
