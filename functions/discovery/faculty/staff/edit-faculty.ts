import { slugify } from '#shared/content/catalog/paths';
import { facultyStaffApi } from '#shared/discovery/faculty/staff-api';
import { findFaculty, putFaculty, removeFaculty } from '../../../content/catalog';
import { audit } from '../../../platform/audit';
import { ApiError, NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { requireRevision } from '../../../platform/revisions';
import { transact } from '../../../platform/table';
import { describeFaculty } from '../list-faculty';

class NameTaken extends ApiError {
  constructor() {
    super(409, 'name_taken', 'There is a teacher of that name already.');
  }
}

export const editFaculty = [
  handle(facultyStaffApi.listProfiles, async () => {
    const { faculty } = await describeFaculty({ consistent: true });
    return { faculty: faculty.map((profile) => ({ revision: 0, ...profile })) };
  }),

  handle(facultyStaffApi.saveProfile, async ({ user, input }) => {
    const id = input.id ?? slugify(input.name);
    const [known] = await findFaculty([id], { consistent: true });
    if (input.id && !known) throw new NotFound('That teacher');
    if (!input.id && known) throw new NameTaken();
    const revision = (known && (input.revision ?? known.revision)) ?? 0;
    await transact([
      putFaculty({ ...input, id, streamId: input.streamId ?? '', revision }, requireRevision(revision)),
      audit({ actor: user.id, action: 'faculty.save', subject: id }),
    ]);
    return { id };
  }),

  handle(facultyStaffApi.removeProfile, async ({ user, input: { id } }) => {
    const [known] = await findFaculty([id], { consistent: true });
    await transact([
      removeFaculty(id),
      audit({ actor: user.id, action: 'faculty.remove', subject: id, subjectName: known?.name }),
    ]);
    return {};
  }),
];
