import * as z from 'zod';
import { emptyObject } from '../../api/fields';
import { operations } from '../../api/operation';
import { lectureCard } from '../../content/catalog/fields';

export const discoveryApi = operations({
  getMaterials: {
    summary: 'The latest quizzes, notes and slides, newest first',
    method: 'GET',
    path: '/api/public/materials',
    access: 'public',
    input: emptyObject,
    output: z.object({ items: z.array(lectureCard) }),
  },
});
