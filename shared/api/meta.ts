import * as z from 'zod';
import { emptyObject } from './fields';
import { operations } from './operation';

export const metaApi = operations({
  getOpenApi: {
    summary: 'This document',
    method: 'GET',
    path: '/api/public/openapi.json',
    access: 'public',
    input: emptyObject,
    output: z.looseObject({ openapi: z.string() }),
  },
});
