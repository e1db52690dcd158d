import { RemovalPolicy } from 'aws-cdk-lib';
import type { AcademyConfig } from '#shared/config';

export const isProtected = (config: AcademyConfig) => config.deletionProtection !== false;

/** For the table and the pool. A first deploy's rollback cannot delete a protected one, so it is retained. */
export const protectionOf = (config: AcademyConfig) => ({
  deletionProtection: isProtected(config),
  removalPolicy: isProtected(config) ? RemovalPolicy.RETAIN : RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,
});
