import { getFaculty } from '../discovery/faculty/get-faculty';
import { listFaculty } from '../discovery/faculty/list-faculty';
import { getMaterials } from '../discovery/home/get-materials';
import { getManifest } from '../discovery/site/brand';
import { getPaidContent } from '../discovery/site/get-paid-content';
import { getSettings } from '../discovery/site/get-settings';
import { readContent } from '../discovery/site/read-content';
import { serve } from '../platform/http/serve';

export const handler = serve([
  ...readContent,
  getSettings,
  getManifest,
  getPaidContent,
  getFaculty,
  getMaterials,
  listFaculty,
]);
