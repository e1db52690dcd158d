import type { PersonalData } from '../../platform/personal-data';
import { transact } from '../../platform/table';
import { findCertifications, removePublicId } from './store';

export const certificatesData: PersonalData = {
  own: {
    certification: ['course', 'price', 'purchasedAt', 'holder', 'result', 'publicId', 'revoked'],
    holder: ['name'],
  },
  elsewhere: ['certificate'],
  async erase(userId) {
    for (const { publicId } of await findCertifications(userId)) {
      if (publicId) await transact([removePublicId(publicId)]);
    }
  },
};
