import * as z from 'zod';
import { courseId, emptyObject, planId, requiredText } from '../../api/fields';
import { operations } from '../../api/operation';
import { revision } from '../../api/staff-fields';
import { date, includesGst, MAX_BUNDLE_COURSES, MAX_SEATS, price, validity } from './fields';

const productTerms = z.object({
  price,
  includesGst,
  listPrice: price.optional().describe('Shown struck out'),
  courseIds: z.array(courseId).min(1).max(MAX_BUNDLE_COURSES),
  validity,
  saleFrom: date.optional(),
  saleUntil: date.optional(),
  maxSeats: z
    .int()
    .min(1)
    .max(MAX_SEATS)
    .optional()
    .describe('How many may buy it. A renewal takes no seat, and a full refund frees one.'),
});

const product = productTerms.extend({
  id: z
    .string()
    .describe("A course's own product has the course's id. `POST /api/orders` takes it as `planId`."),
  name: z.string(),
  description: z.string().optional(),
  seatsLeft: z.int().optional().describe('Present with `maxSeats`'),
});

const editedProduct = productTerms.extend({
  id: planId.describe('The id of its one course, or else `bundle` and some letters or digits'),
  name: requiredText(200).optional().describe("A bundle's. A course's product has the course's name."),
  description: z.string().trim().max(500).optional(),
  onSale: z.boolean().describe('Those who hold it keep it either way'),
  revision,
});

const listedProduct = editedProduct.extend({
  name: z.string(),
  seatsTaken: z.int().describe('Sold, or held for a checkout that is open'),
  notOnSaleBecause: z.string().optional(),
});

export type ProductOffer = z.infer<typeof product>;
export type EditedProduct = z.infer<typeof editedProduct>;
export type ListedProduct = z.infer<typeof listedProduct>;

export const productsApi = operations({
  listProducts: {
    summary: 'The courses and bundles on sale now, sold out or not',
    method: 'GET',
    path: '/api/public/products',
    access: 'public',
    input: emptyObject,
    output: z.object({ products: z.array(product) }),
  },
});

export const productsStaffApi = operations({
  listProducts: {
    summary: 'Every course and bundle that has a price',
    method: 'GET',
    path: '/api/staff/selling/products',
    access: 'admin',
    input: emptyObject,
    output: z.object({ products: z.array(listedProduct) }),
  },
  putProduct: {
    summary:
      'Adds a product, with revision 0, or changes one. A course that is added to a bundle opens for those who hold it, and one that is removed stays open for them.',
    method: 'PUT',
    path: '/api/staff/selling/products/{id}',
    access: 'admin',
    input: editedProduct,
    output: emptyObject,
  },
});
