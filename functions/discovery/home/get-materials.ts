import { discoveryApi } from '#shared/discovery/home/api';
import { newestFirst } from '../../content/catalog';
import { handle } from '../../platform/http/handle';
import { listDigests } from './store';

const LATEST_COUNT = 12;

export const getMaterials = handle(discoveryApi.getMaterials, async () => ({
  items: (await listDigests())
    .flatMap(({ materials }) => materials)
    .toSorted(newestFirst)
    .slice(0, LATEST_COUNT),
}));
