export { findProductProblem } from './check';
export { findOffer, listOffers, type Offer } from './offers';
export { findProduct, type Product, putProduct } from './store';
