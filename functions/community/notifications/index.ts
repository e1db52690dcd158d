export { type StaffAlert, alertOnce } from './alert-once';
export { notifyAndMail } from './notify-and-mail';
export { notifyOnChannels } from './notify-on-channels';
export { announce, findNews, notify, putNotification } from './store';
