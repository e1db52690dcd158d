import { migrateAfterDeploy } from '../migrations/after-deploy';
import { lambda } from '../platform/runtime';

export const handler = lambda(migrateAfterDeploy);
