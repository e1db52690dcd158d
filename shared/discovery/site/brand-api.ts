import * as z from 'zod';
import { emptyObject } from '../../api/fields';
import { operations } from '../../api/operation';
import { revision } from '../../api/staff-fields';
import { switches } from './feature-fields';
import { savedBrand } from './saved-brand';

const saving = { method: 'PUT', access: 'admin', output: z.object({ revision }) } as const;

export const brandApi = operations({
  getBrand: {
    summary: 'The brand and the switches, as they are now',
    method: 'GET',
    path: '/api/staff/site/brand',
    access: 'admin',
    input: emptyObject,
    output: z.object({
      brand: savedBrand.extend({ name: z.string(), tagline: z.string().optional(), revision }),
      switches: switches.extend({ revision }),
      hasContent: switches.describe('Whether each part has something behind it'),
      configuredName: z.string().describe("The name in the configuration, which Cognito's mail is sent from"),
    }),
  },
  putBrand: {
    ...saving,
    summary: "Replaces the academy's name, colour, pictures and words",
    path: '/api/staff/site/brand',
    input: savedBrand.extend({ revision }),
  },
  putSwitches: {
    ...saving,
    summary: 'Switches the optional parts on and off',
    path: '/api/staff/site/switches',
    input: switches.extend({ revision }),
  },
  addPicture: {
    summary: 'Stores a picture for the brand',
    method: 'POST',
    path: '/api/staff/site/brand/pictures',
    access: 'admin',
    input: z.object({
      kind: z.enum(['logo', 'icon', 'smallIcon', 'preview']),
      data: z.base64().describe('A JPEG for a preview. Otherwise a PNG in 8-bit colour, not interlaced.'),
    }),
    output: z.object({ path: z.string() }),
  },
});
