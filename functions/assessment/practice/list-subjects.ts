import { practiceApi } from '#shared/assessment/practice/api';
import { handle } from '../../platform/http/handle';
import { findOpenSubjects } from '../subjects';

export const listSubjects = handle(practiceApi.listSubjects, () => findOpenSubjects());
