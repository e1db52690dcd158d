import { parseId } from '#shared/content/catalog/ids';
import { editorPath } from '@/features/content/catalog/studio-paths';

export const studioPathOf = (testId: string) => editorPath(parseId(testId).courseId);
