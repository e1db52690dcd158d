import { catalogApi } from '#shared/content/catalog/api';
import { handle } from '../../platform/http/handle';
import { listLatestLectures } from './store';
import { newestFirst } from './views';

const LATEST_COUNT = 12;

export const getLatest = handle(catalogApi.getLatest, async () => ({
  lectures: (await listLatestLectures()).toSorted(newestFirst).slice(0, LATEST_COUNT),
}));
