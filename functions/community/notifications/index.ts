export { type StaffAlert, alertOnce } from './alert-once';
export { findChoicesOf, removeSubscription } from './channel-store';
export { cancelDispatch, findDispatches, putDispatch } from './dispatch-store';
export { notifyAndMail } from './notify-and-mail';
export { deliverTo, notifyOnChannels } from './notify-on-channels';
export { findRecipients, type Recipient } from './recipients';
export { announce, findNews, notify, putNotification } from './store';
