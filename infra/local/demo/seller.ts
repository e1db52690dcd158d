import { SAMPLE_SELLER_NAME } from '#shared/commerce/orders/samples';
import type { AcademyConfig, Seller } from '#shared/config';

/** The seller for a local academy that configures none. The GSTIN is well formed, but fictional. */
export const DEMO_SELLER: Seller = {
  name: SAMPLE_SELLER_NAME,
  address: '1 Example Marg, Lucknow 226001',
  gstin: '09AAAAA0000A1Z0',
  email: 'billing@example.com',
  sac: '999293',
};

/** Likewise fictional. No Indian number starts with five zeros. */
export const DEMO_CONTACT: AcademyConfig['contact'] = {
  email: 'help@example.com',
  phone: '+91 00000 00000',
  address: '1 Example Marg, Lucknow 226001 (fictional)',
};
