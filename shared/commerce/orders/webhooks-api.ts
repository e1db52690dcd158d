import * as z from 'zod';
import { emptyObject } from '../../api/fields';
import { operations } from '../../api/operation';

export const webhooksApi = operations({
  receiveRazorpay: {
    summary: "Razorpay's webhook. `X-Razorpay-Signature` signs the raw body.",
    method: 'POST',
    path: '/api/webhooks/razorpay',
    access: 'signature',
    input: emptyObject,
    output: z.object({ outcome: z.string() }),
  },
});
