import routes from 'virtual:staff-api-routes';
import { createClient, type StaffArea } from './api';

/** The operations under `/api/staff`. They are apart from `api`, so that a student's first load does not list them. */
export const staffApi = createClient<StaffArea>(routes);
