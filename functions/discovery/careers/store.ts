import { NotFound } from '../../platform/errors';
import {
  exists,
  getItem,
  missing,
  put,
  queryPage,
  remove,
  SKIP,
  sortable,
  update,
} from '../../platform/table';

interface ApplicationRef {
  userId: string;
  id: string;
}

interface Application extends ApplicationRef {
  subjects: string;
  lectureLink?: string;
  fileKeys: string[];
  /** Absent while the files are still uploading. */
  submittedAt?: number;
}

const SUBMITTED = 'APPLICATIONS';

const key = ({ userId, id }: ApplicationRef) => ({ pk: `USER#${userId}`, sk: `APPLICATION#${id}` });

export const filesOfApplicant = (userId: string) => `applications/${userId}/`;

export const applicationFolderOf = ({ userId, id }: ApplicationRef) => `${filesOfApplicant(userId)}${id}/`;

export const findApplication = (identity: ApplicationRef) =>
  getItem<Application>(key(identity), { consistent: true });

export const putDraftApplication = (draft: Application) =>
  put({ ...key(draft), type: 'application', ...draft });

export const removeDraftApplication = (identity: ApplicationRef) =>
  remove(key(identity), { if: missing('submittedAt'), orElse: SKIP });

export const markSubmitted = (identity: ApplicationRef, submittedAt: number) =>
  update(
    key(identity),
    { set: { submittedAt, gsi1pk: SUBMITTED, gsi1sk: sortable(submittedAt) } },
    { if: exists(), orElse: new NotFound('That application') },
  );

export const findSubmittedApplications = (cursor?: string) =>
  queryPage<Application>({ index: 'gsi1', pk: SUBMITTED, descending: true, limit: 20, cursor });
