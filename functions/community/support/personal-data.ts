import { mediaPrefix } from '#shared/content/media/keys';
import type { PersonalData } from '../../platform/personal-data';
import { folderOf } from './model';

export const supportData: PersonalData = {
  own: { supportThread: ['status'], supportMessage: ['from', 'text', 'image', 'sentAt'], supportWatch: [] },
  files: (userId) => [mediaPrefix(folderOf(userId))],
};
