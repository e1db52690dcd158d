export { listDigests } from './store';
