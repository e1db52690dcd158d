import { findCertifications } from './store';
import { certificateOf } from './views';

export const findCertificatesOf = async (userId: string) =>
  (await findCertifications(userId)).flatMap((record) => certificateOf(record) ?? []);
