import * as z from 'zod';
import { requiredText } from './fields';

export const link = z
  .url({ protocol: /^https$/, error: 'Use an address that starts with https://' })
  .max(500)
  .meta({ examples: ['https://example.com/'] });

export const sitePicture = z
  .string()
  .regex(/^\/poster\/(site|faculty)\/[\w-]+\.jpeg$/, 'Not an uploaded picture')
  .meta({ examples: ['/poster/site/0.jpeg'] });

export const revision = z.int().min(0).describe('Counts saves. Send the one that you read.');

export const reason = requiredText(500).describe('For the audit log');
