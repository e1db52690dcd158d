export const PUSH_PATH = '/local/push';

export const PUSH_SCRIPT_PATH = `${PUSH_PATH}/browser.js`;

/** Has the browser subscribe at the local push service. Its own would call its maker's, and keep the keys to itself. */
export const PUSH_SCRIPT = `{
  const KEY = 'local-push-subscription';
  const subscriptionOf = (json) => json && {
    endpoint: json.endpoint,
    toJSON: () => json,
    async unsubscribe() {
      localStorage.removeItem(KEY);
      return (await fetch(json.endpoint.replace('https://', '${PUSH_PATH}/'), { method: 'DELETE' })).ok;
    },
  };
  PushManager.prototype.getSubscription = async () => subscriptionOf(JSON.parse(localStorage.getItem(KEY)));
  PushManager.prototype.subscribe = async function ({ applicationServerKey }) {
    const body = JSON.stringify({ applicationServerKey });
    localStorage[KEY] ??= await (await fetch('${PUSH_PATH}/subscriptions', { method: 'POST', body })).text();
    return this.getSubscription();
  };
}`;
