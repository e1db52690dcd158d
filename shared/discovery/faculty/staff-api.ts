import * as z from 'zod';
import { emptyObject, requiredText } from '../../api/fields';
import { operations } from '../../api/operation';
import { revision, sitePicture } from '../../api/staff-fields';
import { links, ofFaculty, profile } from './api';

export const facultyStaffApi = operations({
  listProfiles: {
    summary: 'Every teacher, as they are now',
    method: 'GET',
    path: '/api/staff/faculty',
    access: 'author',
    input: emptyObject,
    output: z.object({ faculty: z.array(profile.extend({ revision })) }),
  },
  saveProfile: {
    summary: 'Adds a teacher, or with an `id` changes one. The address of their page never changes.',
    method: 'POST',
    path: '/api/staff/faculty',
    access: 'author',
    input: z.object({
      id: ofFaculty.shape.id.optional(),
      revision: revision
        .optional()
        .describe('The one that you read. Without it, this replaces whatever is there.'),
      name: requiredText(100),
      streamId: z
        .string()
        .regex(/^[a-z]{2}$/, 'Choose a stream')
        .optional(),
      priority: z.int().min(0).max(10_000).describe('Lower comes first'),
      quote: requiredText(300).optional(),
      location: requiredText(100).optional(),
      links: links.optional(),
      photo: sitePicture.optional(),
    }),
    output: ofFaculty,
  },
  removeProfile: {
    summary: 'Removes a teacher from the site and from the pages of their courses',
    method: 'DELETE',
    path: '/api/staff/faculty/{id}',
    access: 'author',
    input: ofFaculty,
    output: emptyObject,
  },
});
