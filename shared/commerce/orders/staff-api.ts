import * as z from 'zod';
import { time, userId } from '../../api/fields';
import { operations } from '../../api/operation';
import { order } from './api';

export const ordersStaffApi = operations({
  getPurchases: {
    summary: "A student's Fuel and latest 20 orders, unpaid ones too, without their billing details",
    method: 'GET',
    path: '/api/staff/students/{userId}/purchases',
    access: 'support',
    input: z.object({ userId }),
    output: z.object({
      fuel: z.object({ plan: z.string(), name: z.string(), expiresAt: time }).optional(),
      orders: z.array(order.unwrap().omit({ gstin: true })),
    }),
  },
});
