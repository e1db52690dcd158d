import { getFaculty } from '../discovery/faculty/get-faculty';
import { listFaculty } from '../discovery/faculty/list-faculty';
import { getMaterials } from '../discovery/home/get-materials';
import { getSettings } from '../discovery/site/get-settings';
import { readContent } from '../discovery/site/read-content';
import { serve } from '../platform/http/serve';

export const handler = serve([...readContent, getSettings, getFaculty, getMaterials, listFaculty]);
