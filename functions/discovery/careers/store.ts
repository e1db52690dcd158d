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

interface Identity {
  userId: string;
  id: string;
}

interface Application extends Identity {
  subjects: string;
  lectureLink?: string;
  fileKeys: string[];
  /** Absent while the files are still uploading. */
  submittedAt?: number;
}

const SUBMITTED = 'APPLICATIONS';

const key = ({ userId, id }: Identity) => ({ pk: `USER#${userId}`, sk: `APPLICATION#${id}` });

export const filesOfApplicant = (userId: string) => `applications/${userId}/`;

export const folderOf = ({ userId, id }: Identity) => `${filesOfApplicant(userId)}${id}/`;

export const findApplication = (identity: Identity) =>
  getItem<Application>(key(identity), { consistent: true });

export const putDraft = (draft: Application) => put({ ...key(draft), type: 'application', ...draft });

export const removeDraft = (identity: Identity) =>
  remove(key(identity), { if: missing('submittedAt'), orElse: SKIP });

export const markSubmitted = (identity: Identity, submittedAt: number) =>
  update(
    key(identity),
    { set: { submittedAt, gsi1pk: SUBMITTED, gsi1sk: sortable(submittedAt) } },
    { if: exists(), orElse: new NotFound('That application') },
  );

export const findSubmitted = (cursor?: string) =>
  queryPage<Application>({ index: 'gsi1', pk: SUBMITTED, descending: true, limit: 20, cursor });
