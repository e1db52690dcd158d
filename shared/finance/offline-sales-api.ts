import * as z from 'zod';
import { emailAddress, phoneNumber } from '../accounts/account/fields';
import { cursor, emptyObject, pageOf, paise, planId, requiredText } from '../api/fields';
import { operations } from '../api/operation';
import { reason } from '../api/staff-fields';
import { ofOrder, order } from '../commerce/orders/api';
import { GSTIN_INCORRECT, MAX_LEGAL_NAME_LENGTH } from '../commerce/orders/gstin';
import { date, includesGst, validity } from '../commerce/products/fields';
import { MAX_SALE_SEATS, SEATS_GIVEN_AT_ONCE } from './rules';

const payment = z.object({
  method: z.enum(['transfer', 'cheque', 'cash']),
  reference: requiredText(40).describe("The transfer's UTR, the cheque's number or the cash receipt's"),
  receivedAt: date,
});

const buyer = z.object({
  name: requiredText(MAX_LEGAL_NAME_LENGTH),
  address: requiredText(200),
  city: requiredText(60),
  state: requiredText(60).describe('A state of India, by name'),
  pincode: z
    .string()
    .trim()
    .regex(/^[1-9]\d{5}$/, 'Use six digits')
    .meta({ examples: ['411001'] }),
  email: emailAddress.optional().describe('The invoice is mailed here'),
  gstin: z.string().max(100, GSTIN_INCORRECT).optional(),
});

const newSale = z.object({
  productId: planId.describe("A product's id, or any published course's"),
  seats: z.int().min(1).max(MAX_SALE_SEATS),
  amount: paise.min(100).max(10_000_000_000).describe('For all the seats'),
  includesGst,
  validity: validity.describe('For every seat, from today'),
  buyer,
  payment,
});

const sale = order.unwrap().extend({ buyerName: z.string(), offline: payment });

const seat = z.object({
  number: z.int(),
  state: z.enum(['free', 'invited', 'claimed']),
  code: z.string().optional().describe('While it is free'),
  name: z.string().optional(),
  contact: z.string().optional(),
});

const person = z.object({
  name: z.string().trim().max(200).optional(),
  email: emailAddress.optional(),
  phone: phoneNumber.optional(),
});

export type OfflinePayment = z.infer<typeof payment>;
export type NewOfflineSale = z.infer<typeof newSale>;
export type OfflineSale = z.infer<typeof sale>;
export type SeatView = z.infer<typeof seat>;

export const offlineSalesApi = operations({
  listSellable: {
    summary: 'The courses and bundles whose seats can be sold, each with its price if it has one',
    method: 'GET',
    path: '/api/staff/finance/offline-products',
    access: 'finance',
    input: emptyObject,
    output: z.object({
      products: z.array(
        z.object({
          id: z.string(),
          name: z.string(),
          price: paise.optional(),
          includesGst,
          validity: validity.optional(),
        }),
      ),
    }),
  },
  previewSale: {
    summary: 'The taxes and the total that such a sale would have. It records nothing.',
    method: 'POST',
    path: '/api/staff/finance/offline-quotes',
    access: 'finance',
    input: newSale,
    output: z.object({ quote: order.unwrap().shape.quote }),
  },
  recordSale: {
    summary:
      'Records a sale that was paid outside Razorpay, and issues its invoice. Fails with `not_possible` if a sale that stands has its reference, or its seats are not free.',
    method: 'POST',
    path: '/api/staff/finance/offline-sales',
    access: 'finance',
    input: newSale.extend({ requestId: z.uuid().describe('Sent again, it returns the same sale') }),
    output: sale,
  },
  listSales: {
    summary: 'The sales outside Razorpay, newest first',
    method: 'GET',
    path: '/api/staff/finance/offline-sales',
    access: 'finance',
    input: z.object({ cursor }),
    output: pageOf(sale),
  },
  getSale: {
    summary: 'One of them, with its seats',
    method: 'GET',
    path: '/api/staff/finance/offline-sales/{id}',
    access: 'finance',
    input: ofOrder,
    output: sale.extend({ seats: z.array(seat) }),
  },
  giveSeats: {
    summary:
      'Gives a seat to each of these people who has none of this sale, from the last free seat backwards. Fails with `not_possible`, giving none, if too few are free.',
    method: 'POST',
    path: '/api/staff/finance/offline-sales/{id}/seats',
    access: 'finance',
    input: ofOrder.extend({ people: z.array(person).min(1).max(SEATS_GIVEN_AT_ONCE) }),
    output: z.object({ given: z.int(), unchanged: z.int() }),
  },
  freeSeat: {
    summary: 'Takes a seat back from its holder, and gives it a new code',
    method: 'POST',
    path: '/api/staff/finance/offline-sales/{id}/seats/{number}/release',
    access: 'finance',
    input: ofOrder.extend({ number: z.coerce.number().int().min(1).max(MAX_SALE_SEATS), reason }),
    output: emptyObject,
  },
  cancelSale: {
    summary: 'Credits all of its invoice, and withdraws its seats. It moves no money.',
    method: 'POST',
    path: '/api/staff/finance/offline-sales/{id}/cancellation',
    access: 'finance',
    input: ofOrder.extend({ reason }),
    output: sale,
  },
});
