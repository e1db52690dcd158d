import * as z from 'zod';
import { FUEL_TIERS } from '../fuel';
import { time, userId } from './fields';
import { operations } from './operation';
import { order } from './orders';

export const ordersStaffApi = operations({
  getPurchases: {
    summary: "A student's Fuel and latest 20 orders, unpaid ones too, without their billing details",
    method: 'GET',
    path: '/api/staff/students/{userId}/purchases',
    access: 'support',
    input: z.object({ userId }),
    output: z.object({
      fuel: z.object({ plan: z.enum(FUEL_TIERS), expiresAt: time }).optional(),
      orders: z.array(order.omit({ gstin: true })),
    }),
  },
});
