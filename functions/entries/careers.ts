import { listApplications } from '../discovery/careers/staff/list-applications';
import { startApplication } from '../discovery/careers/start-application';
import { submitApplication } from '../discovery/careers/submit-application';
import { serve } from '../platform/http/serve';

export const handler = serve([startApplication, submitApplication, listApplications]);
