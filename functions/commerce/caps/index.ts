export { addToCount, type Cap, countTaken, couponCapOf, findPlace, seatCapOf, setCount } from './store';
