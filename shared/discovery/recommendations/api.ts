import * as z from 'zod';
import { emptyObject } from '../../api/fields';
import { operations } from '../../api/operation';
import { outsideFuel } from '../../content/catalog/fields';
import { phraseField } from '../../text/phrase-field';

const recommendation = z.lazy(() =>
  z.object({
    id: z.string(),
    kind: z.enum(['lecture', 'chapter', 'course']),
    name: z.string(),
    path: z.string(),
    reason: z.string().describe('Why it is offered, in words for the student'),
    reasonPhrase: phraseField.optional(),
    paid: z.boolean(),
    outsideFuel,
    poster: z.string().optional(),
    durationSeconds: z.number().optional(),
  }),
);

export type Recommendation = z.infer<typeof recommendation>;

export const recommendationsApi = operations({
  recommend: {
    summary: 'Up to six things to study next, three of them single lectures at most. None is complete.',
    method: 'GET',
    path: '/api/recommendations',
    access: 'student',
    input: emptyObject,
    output: z.object({ items: z.array(recommendation) }),
  },
});
