import { mediaPrefix } from '#shared/content/media/keys';
import type { PersonalData } from '../../platform/personal-data';
import { imageFolderOf } from './model';

export const supportData: PersonalData = {
  own: { supportThread: ['status'], supportMessage: ['from', 'text', 'image', 'sentAt'], supportWatch: [] },
  files: (userId) => [mediaPrefix(imageFolderOf(userId))],
};
