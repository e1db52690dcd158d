/** The site's settings carry this mark, so the pages of an academy without doubts never ask about them. */
import { getItem, put } from '../../../platform/table';

const KEY = { pk: 'DOUBTS', sk: 'IN_USE' };

export const areDoubtsInUse = async () => !!(await getItem(KEY));

export const markDoubtsInUse = () => put({ ...KEY, type: 'doubtsInUse' });
