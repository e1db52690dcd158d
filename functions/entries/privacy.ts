import { exportData } from '../accounts/privacy/export-data';
import { requestDeletion, sendDeletionCode } from '../accounts/privacy/request-deletion';
import { serve } from '../platform/http/serve';

export const handler = serve([sendDeletionCode, requestDeletion, exportData]);
