import { serve } from '../platform/http/serve';
import { exportData } from '../privacy/export-data';
import { requestDeletion, sendDeletionCode } from '../privacy/request-deletion';

export const handler = serve([sendDeletionCode, requestDeletion, exportData]);
