import * as z from 'zod';
import { courseId, emptyObject, time } from '../../api/fields';
import { operations } from '../../api/operation';
import { certificate, coins, grade, publicId, retake } from './fields';

const course = z.object({
  id: z.string(),
  name: z.string(),
  path: z.string(),
  poster: z.string().optional(),
});

const offer = z.object({
  course: course.extend({
    description: z.string(),
    streamName: z.string(),
    instructors: z.array(z.object({ id: z.string(), name: z.string(), photo: z.string().optional() })),
    chapterCount: z.int(),
    lectureCount: z.int(),
    quizCount: z.int(),
  }),
  price: coins,
  retakePrice: coins,
  retakeDays: z.int().describe('How long after a test the retake price holds'),
  questionCount: z.int(),
  minutes: z.int(),
  variant: z.literal([1, 2]).describe('1 has two signatures, and 2 has one'),
  signatures: z.array(z.object({ name: z.string(), title: z.string() })),
});

const certification = z.object({
  id: z.string().describe('Also the id of its attempt, once that is started'),
  status: z.enum(['purchased', 'started', 'passed', 'failed']),
  price: coins,
  purchasedAt: time,
  attemptedAt: time.optional(),
  submittedAt: time.optional(),
  percent: z.number().optional(),
  grade: grade.optional(),
  certificate: certificate.optional(),
});

const standing = z.object({
  course,
  pendingId: z.string().optional().describe('The certification that is bought and not yet graded'),
  retake: retake
    .optional()
    .describe('Present after a graded test, unless another is pending or it cannot be bettered'),
  certificate: certificate.optional().describe('The valid certificate with the best score'),
  attempts: z.array(certification).describe('Every purchase, newest first'),
});

const pendingTest = offer.pick({ questionCount: true, minutes: true, signatures: true });

const state = standing.extend({
  pendingTest: pendingTest
    .optional()
    .describe('The pending test, which can be sat even if the offer is withdrawn'),
  offer: offer.optional().describe('Absent once the course no longer offers a certification'),
  priceNow: coins.optional().describe('What buying would debit now. Absent when there is nothing to buy.'),
  lockedName: z.string().optional(),
});

export type CertificationOffer = z.infer<typeof offer>;
export type Certificate = z.infer<typeof certificate>;
export type Certification = z.infer<typeof certification>;
export type CertificationStanding = z.infer<typeof standing>;
export type CertificationState = z.infer<typeof state>;
export type PendingTest = z.infer<typeof pendingTest>;
export type Retake = z.infer<typeof retake>;

export const certificatesApi = operations({
  listOffers: {
    summary: 'The courses that offer a certification',
    method: 'GET',
    path: '/api/public/certifications',
    access: 'public',
    input: emptyObject,
    output: z.object({ offers: z.array(offer) }),
  },
  getCertification: {
    summary: "A course's certification, and where the student stands with it",
    method: 'GET',
    path: '/api/certifications/courses/{courseId}',
    access: 'student',
    input: z.object({ courseId }),
    output: state,
  },
  buy: {
    summary:
      'Buys a certification with coins, or returns the pending one. Fails with `insufficient_coins`, `price_changed` or `top_grade`. With coins off it is free with its course, and fails with `fuel_required`, `purchase_required` or `retake_too_soon`.',
    method: 'POST',
    path: '/api/certifications',
    access: 'student',
    input: z.object({
      courseId,
      maxPrice: coins.optional().describe('The price that was shown. No more is debited.'),
    }),
    output: z.object({ certificationId: z.string() }),
  },
  listMine: {
    summary:
      "The courses of the student's certifications, latest first: those with a valid certificate, and the rest",
    method: 'GET',
    path: '/api/certifications',
    access: 'student',
    input: emptyObject,
    output: z.object({ acquired: z.array(standing), pending: z.array(standing) }),
  },
  verify: {
    summary: 'What a certificate says, and whether it is valid',
    method: 'GET',
    path: '/api/public/certificates/{publicId}',
    access: 'public',
    input: z.object({ publicId }),
    output: certificate,
  },
});
