export { notifyAndMail } from './notify-and-mail';
export { announce, notify } from './store';
