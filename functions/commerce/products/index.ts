export { findProductProblem } from './check';
export { findOffer, listOffers, type Offer } from './offers';
export { findProduct, findProducts, type Product, putProduct } from './store';
