import * as z from 'zod';
import { emptyObject } from '../../api/fields';
import { operations } from '../../api/operation';
import { questionId } from '../../assessment/questions/fields';
import { MAX_LABEL_LENGTH } from '../../assessment/questions/question';
import { paperOutline, testId } from '../../assessment/tests/fields';
import { MAX_PAPER_QUESTIONS } from '../../assessment/tests/limits';

const sectionName = z.string().trim().min(1, 'Give it a name').max(MAX_LABEL_LENGTH);

const section = z.object({ name: sectionName, ids: z.array(questionId).max(MAX_PAPER_QUESTIONS) });

const arrangedSection = section.extend({
  formerName: sectionName.optional().describe('For a renamed section, which keeps its rules'),
});

const check = z.object({
  outline: paperOutline,
  problems: z.array(z.string()).describe('What stands in the way of publishing'),
  warnings: z.array(z.string()),
  drawing: z
    .array(z.object({ questionId: z.string(), number: z.int(), message: z.string() }))
    .describe('What will be drawn badly, in the order of the paper'),
  hasCandidates: z.boolean().describe('Its questions, their order and their sections are then fixed'),
});

export type ArrangedSection = z.infer<typeof arrangedSection>;
export type TestCheck = z.infer<typeof check>;

export const studioTestsApi = operations({
  arrangePaper: {
    summary:
      "Sets the order of a draft test's sections and questions, and each question's section. Fails with `edit_conflict` unless the paper is still as `was`.",
    method: 'PUT',
    path: '/api/staff/studio/tests/{id}/paper',
    access: 'author',
    input: z.object({
      id: testId,
      sections: z.array(arrangedSection).max(MAX_PAPER_QUESTIONS).describe('An empty one is left out'),
      was: z.array(section).max(MAX_PAPER_QUESTIONS).describe('The sections as they were read'),
    }),
    output: emptyObject,
  },
  checkTest: {
    summary: "A draft test's marks by section, its problems and warnings, and what will be drawn badly",
    method: 'GET',
    path: '/api/staff/studio/tests/{id}/check',
    access: 'author',
    input: z.object({ id: testId }),
    output: check,
  },
});
