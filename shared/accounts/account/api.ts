import * as z from 'zod';
import { emptyObject } from '../../api/fields';
import { operations } from '../../api/operation';

const text = z.string().max(1000);

const address = z.object({
  name: text,
  number: text,
  address: text,
  city: text,
  state: text.describe('By name'),
  pincode: text,
  country: text.meta({ description: 'ISO 3166-1 alpha-2', examples: ['IN'] }),
});

export const accountApi = operations({
  getAddress: {
    summary: "The student's billing address",
    method: 'GET',
    path: '/api/me/address',
    access: 'student',
    input: emptyObject,
    output: z.object({ address: address.nullable() }),
  },
  putAddress: {
    summary: 'Saves the billing address, and returns it as it was saved',
    method: 'PUT',
    path: '/api/me/address',
    access: 'student',
    input: address,
    output: address,
  },
  putName: {
    summary:
      "Changes the student's name. Invoices, certificates and leaderboard rows keep the one that they have.",
    method: 'PUT',
    path: '/api/me/name',
    access: 'student',
    input: z.object({ name: text }),
    output: z.object({ name: z.string() }),
  },
  putLanguage: {
    summary: "Sets the language of the student's screens and mail",
    method: 'PUT',
    path: '/api/me/language',
    access: 'student',
    input: z.object({
      language: z
        .string()
        .max(3)
        .meta({ examples: ['hi'] }),
    }),
    output: emptyObject,
  },
  putPicture: {
    summary: 'Sets the profile picture: a JPEG of at most 200 pixels a side and 150 kB',
    method: 'PUT',
    path: '/api/me/picture',
    access: 'student',
    input: z.object({ jpeg: z.base64() }),
    output: z.object({ picture: z.string() }),
  },
  listCountries: {
    summary: 'Every country, by name',
    method: 'GET',
    path: '/api/public/countries',
    access: 'public',
    input: emptyObject,
    output: z.object({
      countries: z.array(
        z.object({
          code: z.string(),
          name: z.string(),
          dialCode: z.string().optional(),
          suggested: z.boolean().describe('Offered above the others'),
        }),
      ),
    }),
  },
  listStates: {
    summary: "A country's states, by name",
    method: 'GET',
    path: '/api/public/countries/{code}/states',
    access: 'public',
    input: z.object({
      code: z
        .string()
        .regex(/^[A-Z]{2}$/, 'Not a country code')
        .meta({ examples: ['IN'] }),
    }),
    output: z.object({
      states: z.array(z.string()),
      freeText: z.boolean().describe('Whether a state that is not listed is accepted'),
    }),
  },
});
