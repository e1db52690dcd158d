export { listClasses, type LiveClass, removeClass } from './store';
