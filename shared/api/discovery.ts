import * as z from 'zod';
import { lectureCard } from './catalog-fields';
import { nothing } from './fields';
import { operations } from './operation';

export const discoveryApi = operations({
  getMaterials: {
    summary: 'The latest quizzes, notes and slides, newest first',
    method: 'GET',
    path: '/api/public/materials',
    access: 'public',
    input: nothing,
    output: z.object({ items: z.array(lectureCard) }),
  },
});
