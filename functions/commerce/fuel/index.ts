export { extendFuel } from './extend-fuel';
export { shortenFuel } from './shorten-fuel';
export { findBadges, markReminded } from './store';
