import * as z from 'zod';
import { emptyObject } from '../../api/fields';
import { operations } from '../../api/operation';
import { link } from '../../api/staff-fields';
import { courseCard } from '../../content/catalog/course-card';
import { lectureCard } from '../../content/catalog/fields';

export const ofFaculty = z.object({ id: z.string().min(1).max(200).describe('The slug of the name') });

export const links = z.object({
  facebook: link.optional(),
  twitter: link.optional(),
  instagram: link.optional(),
  email: z.email().optional(),
});

export const profile = z.object({
  id: z.string(),
  name: z.string(),
  streamId: z.string().optional(),
  streamName: z.string().optional(),
  priority: z.number(),
  quote: z.string().optional(),
  location: z.string().optional(),
  links: z.partialRecord(links.keyof(), z.string().optional()).optional(),
  photo: z.string().optional(),
});

export type FacultyProfile = z.infer<typeof profile>;

export const facultyApi = operations({
  listFaculty: {
    summary: 'Every teacher, in display order',
    method: 'GET',
    path: '/api/public/faculty',
    access: 'public',
    input: emptyObject,
    output: z.object({ faculty: z.array(profile) }),
  },
  getFaculty: {
    summary: 'A teacher, with their courses and their 12 latest lectures',
    method: 'GET',
    path: '/api/public/faculty/{id}',
    access: 'public',
    input: ofFaculty,
    output: profile.extend({ courses: z.array(courseCard), lectures: z.array(lectureCard) }),
  },
});
