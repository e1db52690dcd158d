export { type Alert, alertOnce } from './alert-once';
export { notifyAndMail } from './notify-and-mail';
export { announce, findNews, notify } from './store';
