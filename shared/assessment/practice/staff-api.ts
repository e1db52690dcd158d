import * as z from 'zod';
import { emptyObject, requiredText } from '../../api/fields';
import { operations } from '../../api/operation';
import { MAX_LABEL_LENGTH } from '../questions/question';

const access = z.enum(['closed', 'free', 'paid']);

const subject = z.object({
  name: z.string(),
  access,
  questions: z.int().describe('Those that practice shows while it is open'),
  topics: z.int(),
  inPaidQuizzes: z.int().describe('Those of them that a paid quiz lists'),
  hidden: z.int().describe('Its others, which are exam-only or give marks to all'),
});

export type SubjectAccess = z.infer<typeof access>;
export type StaffSubject = z.infer<typeof subject>;

export const practiceStaffApi = operations({
  listSubjects: {
    summary: "The library's subjects, and who may practise each",
    method: 'GET',
    path: '/api/staff/practice/subjects',
    access: 'author',
    input: emptyObject,
    output: z.object({ subjects: z.array(subject), withoutSubject: z.int() }),
  },
  setAccess: {
    summary: 'Opens a subject for practice, free or with Fuel, or closes it',
    method: 'PUT',
    path: '/api/staff/practice/subjects',
    access: 'author',
    input: z.object({ subject: requiredText(MAX_LABEL_LENGTH), access }),
    output: emptyObject,
  },
});
